import type Sqlite from 'better-sqlite3'

const MOST_KEPT = 500

export type Prepare = (sql: string) => Sqlite.Statement

/** Prepares each statement once. Do not switch a shared statement to `raw` or `pluck`. */
export function cachedPrepare(sqlite: Sqlite.Database): Prepare {
  const kept = new Map<string, Sqlite.Statement>()
  return (sql) => {
    let statement = kept.get(sql)
    if (!statement) {
      if (kept.size >= MOST_KEPT) kept.clear()
      statement = sqlite.prepare(sql)
      kept.set(sql, statement)
    }
    return statement
  }
}
