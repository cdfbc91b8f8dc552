import type { Bridge } from '@backend/shell/bridge'
import type { Host } from './abilities'

export function electronHost({ onText: hear, print, ...abilities }: Bridge): Host {
  // Leaving a field saves it. Once the page is unloading, the main process may no longer hear it.
  window.addEventListener('beforeunload', () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  })
  return {
    ...abilities,
    kind: 'electron',
    listen(onText, onLine) {
      hear(onText)
      queueMicrotask(() => onLine(true))
    },
    // The request may be a Vue proxy, which cannot cross to the main process.
    print: ({ paper, pdfName }) => print({ paper, pdfName }),
  }
}
