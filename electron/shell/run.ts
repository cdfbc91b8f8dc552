import { app } from 'electron'
import type { Backend } from '../api/backend'
import { log } from '../hosting/log'
import { openOrOffer, reopenLast } from '../hosting/start'
import { Desktop } from './desktop'
import { showMenus } from './menus'
import type { OpenRequests } from './openRequests'
import { hardenSession } from './security'
import { Windows } from './windows'

async function start(desktop: Desktop, requests: OpenRequests): Promise<void> {
  const { backend } = desktop
  const windows = new Windows(desktop)
  const open = (path: string): void => desktop.attempt(() => openOrOffer(backend, path))
  const refresh = (): void => {
    if (backend.session.path) app.addRecentDocument(backend.session.path)
    desktop.followPreferences()
    showMenus(desktop, windows, open)
  }
  hardenSession()
  refresh()
  backend.session.listen(({ event }) => event === 'session' && refresh())
  backend.watch()

  // These are queued before the window's first call, so that it never shows another campaign first.
  const early = requests.early()
  if (early) open(early)
  else void reopenLast(backend)
  requests.listen((path) => {
    windows.bringForward()
    if (path) open(path)
  })
  await windows.openMain()
}

export function runApp(backend: Backend, requests: OpenRequests): void {
  const desktop = new Desktop(backend)
  log(desktop.home, `Gunbai ${app.getVersion()} starts on ${process.platform}`)
  app.on('window-all-closed', () => app.quit())
  // The windows are closed by now, and their last edits are in the queue that `close` waits for.
  app.on('will-quit', (event) => {
    event.preventDefault()
    void backend.close().finally(() => app.exit(0))
  })
  // A top-level `await` would hold back the very event that it waits for.
  void app.whenReady().then(() => desktop.attempt(() => start(desktop, requests)))
}
