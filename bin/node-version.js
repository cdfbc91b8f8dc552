import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** better-sqlite3 crashes on anything older, so this is checked before any of the app loads. */
export const NEEDED_MAJOR = 22
export const nodeIsRecent = Number.parseInt(process.versions.node, 10) >= NEEDED_MAJOR

export const root = fileURLToPath(new URL('..', import.meta.url))
export const privateNodeFolder = join(root, '.node')
export const privateNode = join(
  privateNodeFolder,
  process.platform === 'win32' ? 'node.exe' : 'bin/node',
)
