import { z } from 'zod'

export const MOST_SQUARES = 100
export const METRES_A_SQUARE = 10

const Coordinate = z
  .int()
  .min(0)
  .max(MOST_SQUARES - 1)
/** From the top left corner. */
export const Square = z.object({ x: Coordinate, y: Coordinate })
export type Square = z.infer<typeof Square>

/** Eighths of a turn, clockwise from north. */
export const Facing = z.int().min(0).max(7)

const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const
/** Straight steps first, so that a path bends no more than it must. */
const STRAIGHT_FIRST = [0, 2, 4, 6, 1, 3, 5, 7]

export function stepFrom({ x, y }: Square, facing: number): Square {
  const [dx, dy] = STEPS[facing] ?? [0, 0]
  return { x: x + dx, y: y + dy }
}

export function around(square: Square): Square[] {
  return STRAIGHT_FIRST.map((facing) => stepFrom(square, facing))
}

export function cellOf({ x, y }: Square): number {
  return y * (MOST_SQUARES + 2) + x
}

/** WA-12: a diagonal counts as one square. */
export function squaresBetween(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))
}

export function facingTowards(from: Square, to: Square): number {
  return (Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4)) + 8) % 8
}

/** The squares of a straight line, without the first. */
export function lineBetween(from: Square, to: Square): Square[] {
  const length = squaresBetween(from, to)
  return Array.from({ length }, (_, index) => ({
    x: from.x + Math.round(((to.x - from.x) * (index + 1)) / length),
    y: from.y + Math.round(((to.y - from.y) * (index + 1)) / length),
  }))
}

/** The first of those with the lowest cost. */
export function cheapest<T>(all: Iterable<T>, cost: (one: T) => number): T | undefined {
  let best: T | undefined
  let least = Infinity
  for (const one of all) {
    const price = cost(one)
    if (price < least) [best, least] = [one, price]
  }
  return best
}
