import { resolve } from 'node:path'
import type { Declaration } from '../terminal'

const create: Declaration = (program, terminal) => {
  program
    .command('new <FILE>')
    .description(terminal.t('cli.new.about'))
    .option('--sample', terminal.t('cli.new.sample'))
    .action(async (path: string, { sample }: { sample?: boolean }) => {
      const { createCampaign } = await import('../../api/app/create')
      await terminal.withBackend(({ session }) =>
        createCampaign(session, { path, sample, language: terminal.language }),
      )
      terminal.print(terminal.t('cli.new.done', { path: resolve(path) }))
    })
}

export default create
