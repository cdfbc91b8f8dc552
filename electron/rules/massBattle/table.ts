import { z } from 'zod'
import shipped from '../../../resources/tables/battle.json'
import type { Side } from '../encounter/combatant'
import { phrase, type Phrase } from '../phrase'
import { refuse } from '../refusal'

/** MB-1: Reserves, Disengaged, Engaged, Front Line. */
export const ENGAGEMENTS = [1, 2, 3, 4] as const
export const Engagement = z.literal(ENGAGEMENTS)
export type Engagement = z.infer<typeof Engagement>
export const RESERVES = 1
export const DISENGAGED = 2

export function engagementName(engagement: Engagement | null): Phrase {
  return phrase(`massBattle.engagement.${engagement ?? 'none'}`)
}

/** The army that is winning a turn. */
export const Tide = z.enum(['a', 'b', 'even'])
export type Tide = z.infer<typeof Tide>

export const Cell = z.object({
  woundDice: z.int().min(0).max(20),
  glory: z.int().min(0).max(100),
  event: z.enum(['duel', 'heroic']).nullable(),
})
export type Cell = z.infer<typeof Cell>

/** MB-8 */
export const BattleTable = z
  .array(z.object({ upTo: z.int().min(-100).max(1000), columns: z.array(Cell).length(6) }))
  .min(1)
  .max(50)
export type BattleTable = z.infer<typeof BattleTable>

export const SHIPPED_TABLE: BattleTable = BattleTable.parse(shipped)

export function checkTable(table: BattleTable): void {
  const stray = table.find(({ upTo }, row) => upTo <= (table[row - 1]?.upTo ?? -Infinity))
  if (stray) refuse('massBattle.refused.tableOrder', { upTo: stray.upTo })
}

export function rowOf(table: BattleTable, total: number): number {
  const row = table.findIndex(({ upTo }) => total <= upTo)
  return row === -1 ? table.length - 1 : row
}

/** Rows and columns count from 0. */
export function columnOf(engagement: Engagement, side: Side, tide: Tide): number {
  if (tide === 'even') return engagement
  return tide === side ? engagement - 1 : engagement + 1
}

export function cellAt(table: BattleTable, row: number, column: number): Cell {
  return table[row]?.columns[column] ?? refuse('massBattle.refused.noSuchCell')
}
