import { Command } from 'commander'
import { version } from '../../package.json'
import { LANGUAGES } from '../../phrases/catalogue'
import type { Declaration, Terminal } from './terminal'
import { oneOf } from './usage'

const COMMANDS = import.meta.glob<Declaration>('./commands/*.ts', {
  eager: true,
  import: 'default',
})

export function programOf(terminal: Terminal): Command {
  const program = new Command('gunbai')
    .description(terminal.t('cli.about'))
    .version(version, '-V, --version', terminal.t('cli.option.version'))
    .option('--lang <LANGUAGE>', terminal.t('cli.option.lang'), oneOf('--lang', LANGUAGES))
    .helpOption('-h, --help', terminal.t('cli.option.help'))
    .helpCommand('help [COMMAND]', terminal.t('cli.option.help'))
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => terminal.t(`cli.title.${title.replace(/\W/g, '')}`),
    })
    .configureOutput({ outputError: () => {} })
    .exitOverride()
  for (const declare of Object.values(COMMANDS)) declare(program, terminal)
  return program
}
