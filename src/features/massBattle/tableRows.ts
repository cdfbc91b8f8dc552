import type { BattleTable } from '@backend/rules/massBattle/table'

/** How many totals a new last row covers. */
const SPAN = 3

export function rangeOf(table: BattleTable, row: number): string {
  const from = (table[row - 1]?.upTo ?? 0) + 1
  const upTo = table[row]?.upTo ?? 0
  if (table.length === 1) return '∞'
  if (row === 0) return `≤ ${upTo}`
  if (row === table.length - 1) return `≥ ${from}`
  return from === upTo ? String(upTo) : `${from}–${upTo}`
}

/**
 * Splits a row in two alike, so that no total changes its lot until a cell is edited. A row of a
 * single total cannot be split.
 */
export function withRowSplit(table: BattleTable, row: number): BattleTable | undefined {
  const line = table[row]
  if (!line) return undefined
  if (row === table.length - 1) return [...table, { ...line, upTo: line.upTo + SPAN }]
  const above = table[row - 1]?.upTo ?? line.upTo - 2 * SPAN
  const upTo = Math.floor((above + line.upTo) / 2)
  return upTo > above ? table.toSpliced(row, 0, { ...line, upTo }) : undefined
}
