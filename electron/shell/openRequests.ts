import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { z } from 'zod'

const SecondStart = z.object({ path: z.string().nullable() }).catch({ path: null })

/** Windows and Linux pass a double-clicked file as an argument; some Linux desktops, as a URL. */
export function campaignArgument(): string | null {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  // Unpackaged, Electron's first argument is the app's folder.
  const given = words.slice(app.isPackaged ? 0 : 1).at(-1)
  if (!given) return null
  return given.startsWith('file:///') ? fileURLToPath(given) : resolve(given)
}

export interface OpenRequests {
  /** The last campaign asked for before anyone listened. */
  early(): string | null
  /** A null path asks only that the window come forward. */
  listen(listener: (path: string | null) => void): void
}

/** Must be called before the app is ready: macOS may send its `open-file` first. */
export function onOpenRequest(atStart: string | null): OpenRequests {
  let early = atStart
  let hear = (path: string | null): void => void (early = path ?? early)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    hear(path)
  })
  app.on('second-instance', (_event, _argv, _folder, data) => hear(SecondStart.parse(data).path))
  return { early: () => early, listen: (listener) => (hear = listener) }
}
