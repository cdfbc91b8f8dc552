import { phrase, type Phrase } from '../../rules/phrase'
import { refuse } from '../../rules/refusal'
import { LIMITS } from '../limits'
import {
  FIELDS,
  fieldName,
  headerScore,
  isTitleOf,
  kindOf,
  matchColumns,
  NEEDED,
  type Field,
  type TableKind,
} from './columns'
import type { Grid, GridRow } from './grid'

/** What the user says of a table, where its headings do not. */
export interface TableChoices {
  sheet?: number
  kind?: TableKind
  /** A field or null for each column. */
  columns?: (string | null)[]
  /** The first row is a record like the others. */
  noHeader?: boolean
}

export interface Table {
  sheets: string[]
  sheet: number
  kind: TableKind | undefined
  headings: string[]
  columns: (Field | null)[]
  rows: GridRow[]
  /** Why it cannot be imported until the user says more. */
  obstacle: Phrase | null
}

const ROWS_SEARCHED = 30
const SURE_HEADER = 3

function headerIndex({ rows }: Grid): number {
  const scores = rows.slice(0, ROWS_SEARCHED).map(({ cells }) => headerScore(cells))
  const best = Math.max(...scores)
  // With no telling heading, a title is known by standing alone in its row.
  const wide = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1)
  return best > 1 || wide < 0 ? scores.indexOf(best) : wide
}

/** Tables set one under another, each after an empty row and a title, are as good as sheets. */
function sectionsOf(grid: Grid): Grid[] {
  const sections: Grid[] = []
  for (const [at, row] of grid.rows.entries()) {
    const alone = row.cells.filter(Boolean).length === 1
    const apart = row.number > (grid.rows[at - 1]?.number ?? -1) + 1
    // The chronicle ends an export of every table, and has no heading that an import knows.
    const titles =
      alone &&
      apart &&
      (headerScore(grid.rows[at + 1]?.cells ?? []) >= SURE_HEADER ||
        isTitleOf('chronicle', row.cells.join('')))
    const title = alone ? row.cells.join('') : ''
    if (titles || at === 0) sections.push({ name: (at === 0 && grid.name) || title, rows: [] })
    sections.at(-1)?.rows.push(row)
  }
  return sections.filter(({ rows }) => rows.length > 1 || sections.length === 1)
}

function obstacleOf(kind: TableKind | undefined, columns: (Field | null)[]): Phrase | null {
  if (!kind) return phrase('imports.unknownTable')
  const twice = columns.find((field, at) => field && columns.indexOf(field) < at)
  if (twice) return phrase('imports.columnTwice', { column: fieldName(twice) })
  const missing = NEEDED[kind].find((field) => !columns.includes(field))
  return missing ? phrase('imports.columnMissing', { column: fieldName(missing) }) : null
}

function tableIn(grid: Grid, choices: TableChoices): Omit<Table, 'sheet' | 'sheets'> {
  const at = headerIndex(grid)
  const header = grid.rows[at]?.cells ?? []
  const repeats = ({ cells }: GridRow): boolean => cells.join() === header.join()
  const rows = choices.noHeader
    ? grid.rows.slice(at)
    : grid.rows.slice(at + 1).filter((row) => !repeats(row))
  const headings = choices.noHeader ? header.map(() => '') : header
  const kind = choices.kind ?? kindOf(headings, grid.name)
  const fields: readonly Field[] = kind ? FIELDS[kind] : []
  const matched = kind ? matchColumns(kind, headings) : headings.map(() => null)
  const chosen = choices.columns?.map((name) =>
    name === null
      ? null
      : (fields.find((field) => field === name) ??
        refuse('imports.unknownField', { name, known: [...fields] })),
  )
  const columns = chosen ?? matched
  const obstacle =
    obstacleOf(kind, columns) ?? (rows.length === 0 ? phrase('imports.noRows') : null)
  return { kind, headings, columns, rows, obstacle }
}

/**
 * Every sheet whose headings speak for themselves. Once the user says anything of a table, only
 * one: that which was chosen, or else the first that can be imported.
 */
export function tablesOf(grids: Grid[], choices: TableChoices): [Table, ...Table[]] {
  const sections = grids.flatMap(sectionsOf)
  if (sections.length === 0) refuse('imports.empty')
  const sheets = sections.map(({ name }) => name)
  const tableAt = (sheet: number, said: TableChoices): Table => {
    const grid = sections[sheet] ?? refuse('imports.noSuchSheet', { count: sections.length })
    return { sheets, sheet, ...tableIn(grid, said) }
  }
  const { sheet, kind, columns, noHeader } = choices
  if (sheet !== undefined) return [tableAt(sheet, choices)]
  const ready = sheets.map((_, at) => tableAt(at, { kind })).filter(({ obstacle }) => !obstacle)
  const [first, ...others] = ready.filter(({ headings }) => headerScore(headings) > 1)
  if (!first || kind || columns || noHeader)
    return [tableAt((first ?? ready[0])?.sheet ?? 0, choices)]
  if (others.reduce((sum, { rows }) => sum + rows.length, first.rows.length) > LIMITS.rows)
    refuse('imports.tooManyRows', { most: LIMITS.rows })
  return [first, ...others]
}
