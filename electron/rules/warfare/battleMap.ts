import { z } from 'zod'
import { phrase, type Phrase } from '../phrase'
import { MOST_SQUARES, type Square } from './grid'

export interface Terrain {
  id: string
  /** What stands for it in a map's rows. */
  letter: string
  name: Phrase
  /** Steps of 10 m off movement. */
  slow: number
  cover: number
  /** Bonus dice for attacking from it. */
  height: number
  /** Can be sapped. */
  fortified: boolean
}

function terrain(letter: string, id: string, effects: Partial<Terrain> = {}): Terrain {
  const name = phrase(`warfare.terrain.${id}`)
  return { id, letter, name, slow: 0, cover: 0, height: 0, fortified: false, ...effects }
}

export const OPEN_GROUND = terrain('.', 'open')

/** WA-12 */
export const TERRAINS: readonly Terrain[] = [
  OPEN_GROUND,
  terrain('m', 'marsh', { slow: 1 }),
  terrain('s', 'stream', { slow: 1 }),
  terrain('h', 'hill', { slow: 1, height: 1 }),
  terrain('v', 'village', { slow: 1 }),
  terrain('t', 'town', { slow: 1 }),
  terrain('M', 'mountain', { slow: 2, height: 2 }),
  terrain('~', 'deepWater'),
  terrain('r', 'ruins', { cover: 2 }),
  terrain('w', 'lightWoods', { cover: 2 }),
  terrain('W', 'denseWoods', { cover: 5 }),
  terrain('#', 'wall', { cover: 5, fortified: true }),
  terrain('T', 'tower', { cover: 3, fortified: true }),
  terrain('H', 'hall', { cover: 4, fortified: true }),
  terrain('1', 'smallCastle', { cover: 6, fortified: true }),
  terrain('2', 'castle', { cover: 8, fortified: true }),
  terrain('3', 'greatCastle', { cover: 12, fortified: true }),
]

const BY_LETTER = new Map(TERRAINS.map((one) => [one.letter, one]))
export const ROAD = '='

function layer(letters: string): z.ZodArray<z.ZodString> {
  return z
    .array(
      z
        .string()
        .max(MOST_SQUARES)
        .regex(new RegExp(`^[${letters}]*$`)),
    )
    .max(MOST_SQUARES)
}

/** A map that can be saved and used again: one string a row, one letter a square. */
export const BattleMap = z.object({
  rows: layer([...BY_LETTER.keys()].join(''))
    .min(1)
    .refine(
      (rows) => rows.every((row) => row !== '' && row.length === rows[0]?.length),
      'Every row must have the same number of squares, one at least',
    ),
  /** Laid over the rows: `=` where a road runs, `.` elsewhere. It may stop short. */
  roads: layer(`.${ROAD}`).default([]),
})
export type BattleMap = z.infer<typeof BattleMap>

export function blankMap(width: number, height: number): BattleMap {
  return { rows: new Array<string>(height).fill(OPEN_GROUND.letter.repeat(width)), roads: [] }
}

export function sizeOf({ rows }: BattleMap): { width: number; height: number } {
  return { width: rows[0]?.length ?? 0, height: rows.length }
}

/** Undefined off the map. */
export function terrainAt({ rows }: BattleMap, { x, y }: Square): Terrain | undefined {
  return BY_LETTER.get(rows[y]?.[x] ?? '')
}

export const Edge = z.enum(['north', 'east', 'south', 'west'])
export type Edge = z.infer<typeof Edge>

export function squaresToEdge(map: BattleMap, { x, y }: Square, edge: Edge): number {
  const { width, height } = sizeOf(map)
  return { north: y, east: width - 1 - x, south: height - 1 - y, west: x }[edge]
}
