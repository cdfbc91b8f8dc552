import type { Bridge } from '@backend/shell/bridge'
import type { Host } from './abilities'

export function electronHost({ onText: hear, print, ...abilities }: Bridge): Host {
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
