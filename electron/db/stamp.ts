import { statSync } from 'node:fs'

/** What the file system says of a file, which is known without opening it and so dropping a lock. */
export interface Sighting {
  /** Changes when another file takes the path. */
  inode: string
  /** Changes with every write, whoever makes it. */
  stamp: string
}

export function sight(path: string): Sighting | undefined {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true })
  if (!stats) return undefined
  return {
    inode: `${stats.dev} ${stats.ino}`,
    stamp: `${stats.ino} ${stats.size} ${stats.mtimeNs}`,
  }
}

export function stampOf(path: string): string {
  return sight(path)?.stamp ?? ''
}
