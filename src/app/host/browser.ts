import type { Host, PrintRequest } from './abilities'
import { socketLine } from './socket'

const DOWNLOAD_STARTED = 60_000

async function download(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTED)
  return true
}

/** A browser names its PDF after the page's title. */
async function print({ paper, pdfName }: PrintRequest): Promise<void> {
  const { title } = document
  const style = document.createElement('style')
  style.textContent = `@page { size: ${paper} }`
  document.head.prepend(style)
  if (pdfName) document.title = pdfName.replace(/\.pdf$/i, '')
  const restore = (): void => {
    style.remove()
    document.title = title
  }
  window.addEventListener('afterprint', restore, { once: true })
  window.print()
}

export function browserHost(): Host {
  return {
    ...socketLine(),
    kind: 'browser',
    saveFile: download,
    print,
    // The server sends this address on to the players' own, which has their token.
    openPlayerScreen: async () =>
      void window.open('player', '_blank', 'noopener,popup,width=1280,height=720'),
    // A browser has no menus of ours.
    onCommand: () => {},
  }
}
