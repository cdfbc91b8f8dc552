import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'

const LARGEST_LOG = 1024 * 1024

export const logFile = (home: string): string => join(home, 'gunbai.log')

/** Keeps the present log and the one before it. */
export function log(home: string, line: string): void {
  const path = logFile(home)
  try {
    mkdirSync(home, { recursive: true })
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0
    if (size > LARGEST_LOG) renameSync(path, `${path}.old`)
    appendFileSync(path, `${new Date().toISOString()} ${line}\n`)
  } catch {
    // A full disk must not turn one failure into two.
  }
}
