import Sqlite from 'better-sqlite3'
import { refuse } from '../rules/refusal'

/** "GNBI" */
export const APPLICATION_ID = 0x474e4249

const scripts = import.meta.glob<string>('./migrations/*/*.sql', {
  eager: true,
  query: '?raw',
  import: 'default',
})

function shippedMigrations(): string[] {
  const migrations: string[] = []
  for (const path of Object.keys(scripts).sort()) {
    const index = Number(path.split('/')[2]) - 1
    migrations[index] = `${migrations[index] ?? ''}\n${scripts[path]?.replaceAll('\r\n', '\n')}`
  }
  return migrations
}

/** Migration N is the scripts of `migrations/N/`, in the order of their names. */
export const MIGRATIONS: readonly string[] = shippedMigrations()
export const FORMAT_VERSION = MIGRATIONS.length

export function versionOf(sqlite: Sqlite.Database): number {
  return Number(sqlite.pragma('user_version', { simple: true }))
}

/** Each migration is atomic, and empties the undo history, whose row images it would outdate. */
export function migrate(sqlite: Sqlite.Database, migrations = MIGRATIONS): void {
  // Set outside the transaction, where alone it counts: rebuilding a table must not cascade.
  sqlite.pragma('foreign_keys = OFF')
  const next = sqlite.transaction(() => {
    const version = versionOf(sqlite)
    if (version >= migrations.length) return
    sqlite.exec(`${migrations[version]}; DELETE FROM history`)
    if (sqlite.prepare('PRAGMA foreign_key_check').get())
      refuse('file.migrationFailed', { version: version + 1 })
    sqlite.pragma(`application_id = ${APPLICATION_ID}`)
    sqlite.pragma(`user_version = ${version + 1}`)
  })
  try {
    while (versionOf(sqlite) < migrations.length) next.immediate()
  } finally {
    sqlite.pragma('foreign_keys = ON')
  }
}

function schemaOf(sqlite: Sqlite.Database): string {
  // ANALYZE, which any SQLite tool may run, adds statistics tables that do no harm.
  const objects =
    "SELECT type, name, sql FROM sqlite_schema WHERE NOT (type = 'table' AND name GLOB 'sqlite_stat[14]') ORDER BY name"
  return JSON.stringify(sqlite.prepare(objects).raw().all())
}

const expected = new Map<string, string>()

/** A trigger or a view planted in a file would run; so a schema that is not exactly ours is refused. */
export function hasOwnSchema(sqlite: Sqlite.Database, migrations = MIGRATIONS): boolean {
  const script = migrations.slice(0, versionOf(sqlite)).join(';')
  if (!expected.has(script)) {
    const model = new Sqlite(':memory:')
    model.pragma('foreign_keys = OFF')
    expected.set(script, schemaOf(model.exec(script)))
    model.close()
  }
  return schemaOf(sqlite) === expected.get(script)
}
