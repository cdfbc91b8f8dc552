import Sqlite from 'better-sqlite3'
import { refuse } from '../rules/refusal'

const MOST_TOLD = 10

function integrityOf(sqlite: Sqlite.Database): string[] {
  // FTS5's check trusts what this connection remembers of the index, and so takes another
  // connection's write for damage. Reading from the index first makes it look again.
  const indexed = sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'search_index'").get()
  if (indexed) sqlite.prepare('SELECT rowid FROM search_index LIMIT 1').get()
  return sqlite.prepare<[], string>(`PRAGMA integrity_check(${MOST_TOLD})`).pluck().all()
}

/** What SQLite finds wrong with the file's pages, indexes and constraints. It reads all of them. */
export function damageIn(sqlite: Sqlite.Database): string[] {
  try {
    const lines = sqlite.transaction(integrityOf)(sqlite)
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
