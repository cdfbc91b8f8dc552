import { closeSync, openSync, statSync, truncateSync, writeSync } from 'node:fs'
import Sqlite from 'better-sqlite3'

/** What another program does to the file through SQLite. */
export function withSqlite(path, work) {
  const sqlite = new Sqlite(path)
  try {
    return typeof work === 'string' ? void sqlite.exec(work) : work(sqlite)
  } finally {
    sqlite.close()
  }
}

/** Scribbles on the first page of a table. Opening a campaign reads none of `pictures`. */
export function overwritePage(path, table = 'pictures') {
  const [page, size] = withSqlite(path, (sqlite) => [
    sqlite.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table),
    sqlite.pragma('page_size', { simple: true }),
  ])
  const descriptor = openSync(path, 'r+')
  writeSync(descriptor, Buffer.alloc(size, 0x5a), 0, size, (page - 1) * size)
  closeSync(descriptor)
}

export function cutShort(path, bytes = 3 * 4096) {
  truncateSync(path, statSync(path).size - bytes)
}
