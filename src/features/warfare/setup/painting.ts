import type { BattleMap } from '@backend/rules/warfare/battleMap'
import type { Square } from '@backend/rules/warfare/grid'
import { BARE, ROAD, sizeOf } from '../map/squares'

export function resized({ rows, roads }: BattleMap, width: number, height: number): BattleMap {
  return {
    rows: Array.from({ length: height }, (_, y) =>
      (rows[y] ?? '').slice(0, width).padEnd(width, BARE),
    ),
    roads: roads.slice(0, height).map((row) => row.slice(0, width)),
  }
}

/** One dab of a square brush. A road lies over the terrain; open ground wipes both. */
export function dabbed(map: BattleMap, { x, y }: Square, letter: string, brush: number): BattleMap {
  const reach = Math.floor(brush / 2)
  const left = Math.max(0, x - reach)
  const right = Math.min(sizeOf(map).width, x + reach + 1)
  const over = (layer: string[]): string[] =>
    map.rows.map((_, line) => {
      const row = layer[line] ?? ''
      if (Math.abs(line - y) > reach) return row
      return row.slice(0, left).padEnd(left, BARE) + letter.repeat(right - left) + row.slice(right)
    })
  return {
    rows: letter === ROAD ? map.rows : over(map.rows),
    roads: letter === ROAD || letter === BARE ? over(map.roads) : map.roads,
  }
}

/** A quick hand skips squares: these are the ones that it crossed, with the last. */
export function strokeBetween(from: Square, to: Square): Square[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  return Array.from({ length: steps }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * (step + 1)) / steps),
    y: from.y + Math.round(((to.y - from.y) * (step + 1)) / steps),
  }))
}
