import { formationOf, statsOf, type State, type Unit } from './state'
import { FORMATIONS } from './formations'
import { around, cellOf, cheapest, METRES_A_SQUARE, squaresBetween, type Square } from './grid'
import { canStandOn, canStep, groundAt, isFreeFor, unitAt } from './ground'

export const SPRINT = 4

/** WA-10, WA-12: the squares covered by so many times its movement, over ground this slow. */
export function allowance(state: State, unit: Unit, times: number, slow = 0): number {
  const { pace } = FORMATIONS[formationOf(unit)]
  const movement = statsOf(state, unit).movement.total
  if (pace === 0 || movement === 0) return 0
  return Math.max(1, Math.floor((movement / METRES_A_SQUARE - slow) * pace * times))
}

/** Spreads square by square, nearest first, and gives each its number of steps. */
export function spread(
  starts: Square[],
  steps: number,
  passes: (from: Square, to: Square) => boolean,
): Map<number, { square: Square; steps: number }> {
  const seen = new Map(starts.map((square) => [cellOf(square), { square, steps: 0 }]))
  for (const here of seen.values()) {
    if (here.steps >= steps) break
    for (const square of around(here.square)) {
      if (seen.has(cellOf(square)) || !passes(here.square, square)) continue
      seen.set(cellOf(square), { square, steps: here.steps + 1 })
    }
  }
  return seen
}

function explore(state: State, unit: Unit, times: number): Map<number, Square> {
  const found = new Map<number, Square>()
  if (!unit.at) return found
  // The slowest ground entered sets the pace of the whole move, so each pace is tried in turn.
  let slower = true
  for (let slow = 0; slower; slow++) {
    slower = false
    const passes = (from: Square, to: Square): boolean => {
      if (!canStep(state, unit, from, to) || (unitAt(state, to) ?? unit).side !== unit.side)
        return false
      const tooSlow = (groundAt(state, to)?.slow ?? 0) > slow
      slower ||= tooSlow
      return !tooSlow
    }
    for (const [cell, { square }] of spread(
      [unit.at],
      allowance(state, unit, times, slow),
      passes,
    )) {
      if (isFreeFor(state, unit, square)) found.set(cell, square)
    }
  }
  return found
}

const explored = new WeakMap<State, Map<string, Map<number, Square>>>()

/** Where a unit can end a move, by cell, its own square included. It passes through friends. */
export function reachOf(state: State, unit: Unit, times: number): ReadonlyMap<number, Square> {
  const known = explored.get(state) ?? new Map<string, Map<number, Square>>()
  const key = `${times} ${unit.id}`
  const reach = known.get(key) ?? explore(state, unit, times)
  explored.set(state, known.set(key, reach))
  return reach
}

/** The nearest free square beside the target, within reach if any is. */
export function chargeSquare(state: State, unit: Unit, target: Unit): Square | undefined {
  const { at } = unit
  if (!at || !target.at) return undefined
  const reach = reachOf(state, unit, SPRINT)
  const free = around(target.at).filter(
    (square) => canStandOn(state, unit, square) && isFreeFor(state, unit, square),
  )
  return cheapest(
    free,
    (square) => squaresBetween(at, square) + (reach.has(cellOf(square)) ? 0 : 1000),
  )
}
