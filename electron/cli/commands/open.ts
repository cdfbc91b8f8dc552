import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { electronBinary, runDesktop } from '../desktop'
import type { Declaration, Terminal } from '../terminal'
import { wholeNumber, wrongUsage } from '../usage'

interface Options {
  browser?: boolean
  port?: number
  open: boolean
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

async function runInBrowser(
  terminal: Terminal,
  path: string | undefined,
  options: Options,
  why?: string,
): Promise<void> {
  const [{ serve }, { openOrOffer, reopenLast }] = await Promise.all([
    import('../../browser/server'),
    import('../../hosting/start'),
  ])
  await terminal.withBackend(async (backend) => {
    await (path ? openOrOffer(backend, path) : reopenLast(backend))
    const served = await serve(backend, options.port ?? 0)
    const stopped = new Promise((stop) => STOP_SIGNALS.forEach((name) => process.on(name, stop)))
    backend.watch()
    if (why) terminal.warn(why)
    terminal.print(served.address)
    if (process.stderr.isTTY) terminal.warn(terminal.t('browser.running'))
    // Where no browser can be started, the printed address is enough.
    if (options.open) import('open').then((open) => open.default(served.address)).catch(() => {})
    await stopped
    served.close()
  })
}

const open: Declaration = (program, terminal) => {
  program
    .command('open [FILE]', { isDefault: true })
    .description(terminal.t('cli.open.about'))
    .option('--browser', terminal.t('cli.open.browser'))
    .option('--port <N>', terminal.t('cli.open.port'), wholeNumber('--port', 0, 65_535))
    .option('--no-open', terminal.t('cli.open.noOpen'))
    .action(async (file: string | undefined, options: Options) => {
      if (file !== undefined && /^\w*$/.test(file) && !existsSync(file)) {
        wrongUsage('cli.usage.unknownCommand', { name: file })
      }
      const path = file && resolve(file)
      if (options.browser) return runInBrowser(terminal, path, options)
      const binary = electronBinary()
      if (!binary) return runInBrowser(terminal, path, options, terminal.t('browser.instead'))
      if (options.port !== undefined || !options.open) return runInBrowser(terminal, path, options)
      if (await runDesktop(binary, path)) return
      return runInBrowser(terminal, path, options, terminal.t('browser.afterFailure'))
    })
}

export default open
