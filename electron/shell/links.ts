import { dialog, shell, type BrowserWindow } from 'electron'
import type { Desktop } from './desktop'

/** A campaign may come from someone else, so the user sees a web address before it opens. */
async function offerLink(desktop: Desktop, window: BrowserWindow, url: string): Promise<void> {
  const address = URL.parse(url)
  if (address?.protocol !== 'https:' && address?.protocol !== 'http:') return
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: desktop.t('menu.dialog.link', { site: address.host }),
    detail: address.href.slice(0, 500),
    buttons: [desktop.t('menu.dialog.openLink'), desktop.t('menu.dialog.cancel')],
    defaultId: 1,
    cancelId: 1,
  })
  if (response === 0) await shell.openExternal(address.href)
}

/** The window never leaves `address`, and opens no other. */
export function confine(desktop: Desktop, window: BrowserWindow, address: string): void {
  const offer = (url: string): void => desktop.attempt(() => offerLink(desktop, window, url))
  window.webContents.on('will-navigate', (event) => {
    if (event.url.split('#')[0] === address) return
    event.preventDefault()
    offer(event.url)
  })
  window.webContents.setWindowOpenHandler(({ url }) => {
    offer(url)
    return { action: 'deny' }
  })
}
