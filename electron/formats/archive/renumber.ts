import { isRecord } from '../reading/json'
import { nested, type Stored, type StoredRow } from './archive'
import type { TableLayout } from './layout'

/** The id that a row takes. The table is unknown for a reference that no foreign key declares. */
export type NewId = (table: string | undefined, id: number) => number

/** References whose names do not end in `Id`. */
const UNDECLARED = [
  'purse_lines.transfer',
  'encounter_steps.lastEvent',
  'encounter_results.receipt',
  'sessions.afterEvent',
  'sessions.afterNote',
]
const USERS_TEXT = ['name', 'title', 'notes', 'reason', 'description']

function renumberedJson(value: unknown, newId: NewId, key = '', isReference = false): unknown {
  if (typeof value === 'number') return isReference ? newId(undefined, value) : value
  if (Array.isArray(value)) return value.map((one) => renumberedJson(one, newId, key, isReference))
  const ownType = key === 'type' && typeof value === 'string' && /^own-(\d+)$/.exec(value)
  if (ownType) return `own-${newId('own_unit_types', Number(ownType[1]))}`
  if (!isRecord(value)) return value
  // A line of an encounter's results, and a copy of one of the campaign's types of unit.
  const [isChange, isUnitType] = ['who' in value && 'amount' in value, 'keyAbilities' in value]
  return Object.fromEntries(
    Object.entries(value).map(([name, one]) => [
      name,
      renumberedJson(
        one,
        newId,
        isUnitType && name === 'id' ? 'type' : name,
        /Ids?$/.test(name) || (isChange && name === 'target'),
      ),
    ]),
  )
}

/** A row with its id, and every id that it holds in a column or in JSON, changed. */
export function renumbered(
  { name: table, links }: TableLayout,
  row: StoredRow,
  newId: NewId,
): StoredRow {
  function valueOf(column: string, value: Stored): Stored {
    if (typeof value === 'string' && !USERS_TEXT.includes(column)) {
      const json = nested(value)
      return typeof json === 'string' ? value : JSON.stringify(renumberedJson(json, newId))
    }
    if (typeof value !== 'number' || value === 0) return value
    if (column === 'id') return newId(table, value)
    const parent = links.find((link) => link.column === column)?.parent
    if (parent) return newId(parent, value)
    // The receipt of a death is the fate that it replaced.
    if (column === 'receipt' && String(row.change).includes('"kind":"death"')) return value
    const isReference = column.endsWith('Id') || UNDECLARED.includes(`${table}.${column}`)
    return isReference ? newId(undefined, value) : value
  }
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => [column, valueOf(column, value)]),
  )
}
