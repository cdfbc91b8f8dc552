import type { BattleMap } from '@backend/rules/warfare/battleMap'
import type { Square } from '@backend/rules/warfare/grid'

export const ROAD = '='
export const BARE = '.'

export function sizeOf({ rows }: BattleMap): { width: number; height: number } {
  return { width: rows[0]?.length ?? 0, height: rows.length }
}

export function isSame(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y
}

/** The squares as one SVG path, which costs far less than an element for each. */
export function pathOf(squares: readonly Square[]): string {
  return squares.map(({ x, y }) => `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z`).join('')
}
