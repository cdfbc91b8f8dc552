import Sqlite from 'better-sqlite3'
import { refuse } from '../rules/refusal'

const MOST_TOLD = 10

/** What SQLite finds wrong with the file's pages, indexes and constraints. It reads all of them. */
export function damageIn(sqlite: Sqlite.Database): string[] {
  try {
    const lines = sqlite.prepare<[], string>(`PRAGMA integrity_check(${MOST_TOLD})`).pluck().all()
    return lines.filter((line) => line !== 'ok')
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && /CORRUPT|NOTADB/.test(error.code))
      return [error.message]
    throw error
  }
}

export function checkIsSound(sqlite: Sqlite.Database, path: string): void {
  if (damageIn(sqlite).length > 0) refuse('file.damaged', { path })
}
