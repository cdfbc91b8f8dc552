import { closeSync, openSync, rmSync, statSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { Kysely, SqliteDialect } from 'kysely'
import { refuse } from '../rules/refusal'
import { configure, connect } from './connect'
import { History } from './history'
import { Journal } from './journal'
import { FORMAT_VERSION, migrate, versionOf } from './migrate'
import type { Db } from './schema'
import { cachedPrepare, type Prepare } from './statements'

function identityOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true })
  return stats && `${stats.dev} ${stats.ino}`
}

/** What has happened to the file since it was last looked at. */
export type OutsideChange = 'none' | 'written' | 'replaced' | 'gone'

/** An open campaign. Its caller runs one transaction at a time. */
export class CampaignFile {
  readonly db: Db
  readonly prepare: Prepare
  readonly history: History
  readonly #journal: Journal
  readonly #identity: string | undefined
  #dataVersion: string

  private constructor(
    readonly path: string,
    readonly sqlite: Sqlite.Database,
  ) {
    this.prepare = cachedPrepare(sqlite)
    const database = { prepare: this.prepare, close: (): void => void sqlite.close() }
    this.db = new Kysely({ dialect: new SqliteDialect({ database }) })
    this.#journal = new Journal(sqlite, this.prepare)
    this.history = new History(this.prepare, this.#journal)
    this.#identity = identityOf(path)
    this.#dataVersion = this.#readDataVersion()
  }

  static open(path: string, beforeMigration?: (sqlite: Sqlite.Database) => void): CampaignFile {
    const sqlite = connect(path)
    try {
      if (versionOf(sqlite) < FORMAT_VERSION) {
        beforeMigration?.(sqlite)
        migrate(sqlite)
      }
      return new CampaignFile(path, sqlite)
    } catch (error) {
      sqlite.close()
      throw error
    }
  }

  /** Never overwrites, and leaves nothing behind if `fill` fails. */
  static async create(path: string, fill: (file: CampaignFile) => Promise<unknown>): Promise<void> {
    if (identityOf(path)) refuse('file.exists', { path })
    closeSync(openSync(path, 'wx'))
    const sqlite = new Sqlite(path)
    try {
      configure(sqlite)
      migrate(sqlite)
      await fill(new CampaignFile(path, sqlite))
      sqlite.close()
    } catch (error) {
      sqlite.close()
      rmSync(path, { force: true })
      throw error
    }
  }

  read<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#transaction('BEGIN', work)
  }

  /** Takes the write lock at once: a deferred transaction would fail beside a second process. */
  write<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#journal.start()
    return this.#transaction('BEGIN IMMEDIATE', work)
  }

  outsideChange(): OutsideChange {
    const identity = identityOf(this.path)
    if (identity !== this.#identity) return identity ? 'replaced' : 'gone'
    const before = this.#dataVersion
    this.#dataVersion = this.#readDataVersion()
    return before === this.#dataVersion ? 'none' : 'written'
  }

  close(): void {
    this.sqlite.close()
  }

  #readDataVersion(): string {
    return JSON.stringify(this.prepare('PRAGMA data_version').get())
  }

  async #transaction<Result>(begin: string, work: () => Promise<Result>): Promise<Result> {
    this.prepare(begin).run()
    try {
      const result = await work()
      this.prepare('COMMIT').run()
      return result
    } finally {
      if (this.sqlite.inTransaction) this.prepare('ROLLBACK').run()
    }
  }
}
