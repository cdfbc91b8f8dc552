import type Sqlite from 'better-sqlite3'
import type { StoredRow } from './archive'
import { layoutOf, type TableLayout } from './layout'

/** Many rows go when one of these does, and only those listed describe it. */
const DETAILS: Partial<Record<string, string[]>> = {
  books: ['book_authors.bookId', 'book_skills.bookId', 'book_emphases.bookId'],
  usagi_entries: ['usagi_grants.entryId'],
}

/** Walks from a row to those that are parts of it. */
export class Kin {
  readonly layout: TableLayout[]
  readonly #selections = new Map<string, Sqlite.Statement<unknown[], StoredRow>>()

  constructor(readonly sqlite: Sqlite.Database) {
    this.layout = layoutOf(sqlite)
  }

  rows(table: string, where: string, ...values: StoredRow[string][]): StoredRow[] {
    const sql = `SELECT * FROM "${table}" WHERE ${where} ORDER BY id`
    const selection = this.#selections.get(sql) ?? this.sqlite.prepare<unknown[], StoredRow>(sql)
    this.#selections.set(sql, selection)
    return selection.all(values)
  }

  partsOf(table: string, row: StoredRow): { table: TableLayout; row: StoredRow }[] {
    return this.layout
      .filter(({ name }) => name !== table)
      .flatMap((child) =>
        child.links
          .filter(({ parent, owned }) => owned && parent === table)
          .filter(({ column }) => DETAILS[table]?.includes(`${child.name}.${column}`) ?? true)
          .flatMap(({ column }) => this.rows(child.name, `"${column}" = ?`, row.id ?? null))
          .map((part) => ({ table: child, row: part })),
      )
  }

  /** The same for two rows that say the same, with their parts, whatever their ids and dates. */
  likeness(table: TableLayout, row: StoredRow): string {
    const own = Object.entries(row)
      .filter(([column]) => column !== 'day' && column !== 'id')
      .filter(
        ([column]) =>
          !table.links.some((link) => link.column === column && link.parent !== 'pictures'),
      )
    const parts = this.partsOf(table.name, row).map((part) => this.likeness(part.table, part.row))
    return `${table.name}${JSON.stringify(own)}[${parts.join()}]`
  }
}
