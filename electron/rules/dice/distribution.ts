import { keptSumsOf, type KeptSums } from './keptSums'
import type { Throw } from './roll'
import { usualKeptSums } from './usualDice'

/** Even when 9s explode, a die goes higher less than once in 1e16 throws. */
const HIGHEST_DIE = 230
const NO_DICE = Float64Array.of(1)

/** The chance of each value of one die, from 1 up, explosions and emphasis included. */
function oneDie({ explodeFrom, emphasis }: Throw): number[] {
  const after = (firstFace: (face: number) => number, next?: number[]): number[] => {
    const die: number[] = []
    for (let value = 1; value <= (explodeFrom === null ? 10 : HIGHEST_DIE); value++) {
      let chance = 0
      for (let face = 1; face <= Math.min(10, value); face++) {
        const explodes = explodeFrom !== null && face >= explodeFrom
        const rest = explodes ? ((next ?? die)[value - face - 1] ?? 0) : Number(face === value)
        chance += firstFace(face) * rest
      }
      die.push(chance)
    }
    return die
  }
  const plain = after(() => 0.1)
  return emphasis ? after((face) => (face === 1 ? 0.01 : 0.11), plain) : plain
}

const known = new Map<number, KeptSums>()

/** All the pools of one kind of die are worked out together, the first time that one is needed. */
function keptSumsFor(thrown: Throw): KeptSums {
  const { explodeFrom, emphasis } = thrown
  const kind = 2 * (explodeFrom ?? 0) + Number(emphasis)
  let table = known.get(kind)
  if (!table) {
    table = explodeFrom === 10 && !emphasis ? usualKeptSums() : keptSumsOf(oneDie(thrown))
    known.set(kind, table)
  }
  return table
}

/** DI-12: the exact chance of each sum of the kept dice, before the bonus, indexed by that sum. */
export function distributionOf(thrown: Throw): Float64Array {
  const { rolled, kept } = thrown.pool
  if (kept === 0) return NO_DICE
  const chances = keptSumsFor(thrown)[rolled]?.[kept]
  if (!chances) throw new RangeError(`${rolled}k${kept} has not been through the ten-dice limit`)
  return chances
}
