import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

/** The folder of preferences, backups and the log: the same for all three hosts. */
export function homeFolder(): string {
  return resolve(process.env.GUNBAI_HOME || envPaths('gunbai', { suffix: '' }).data)
}

/** A file of the build. Every chunk sits in `out/main`, so this holds wherever it is bundled. */
export function builtFile(path: string): string {
  return join(import.meta.dirname, '..', path)
}
