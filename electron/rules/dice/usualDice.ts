import { keptSumsOf, mixIn, MOST_DICE, NO_CHANCE, trimmed, type KeptSums } from './keptSums'

// A die that explodes on 10 is worth 10 plus a new die, and beats any that does not. So a pool
// follows from smaller pools and from nine plain faces, however long its dice go on exploding.

const FACE = 0.1

/** Higher sums are less likely than 1e-13, all together. */
function lengthFor(kept: number): number {
  return 140 + 14 * kept
}

/** Adds one kept die that is known to explode, times the chance that it does. */
function addExplodedDie(sums: Float64Array, into: Float64Array): void {
  let lastNine = 0
  into.fill(0, 0, 20)
  for (let sum = 11; sum < sums.length; sum++) {
    lastNine += (sums[sum - 11] ?? 0) - (sum < 20 ? 0 : (sums[sum - 20] ?? 0))
    into[sum] = FACE * (FACE * Math.max(0, lastNine) + (into[sum - 10] ?? 0))
  }
}

function keptSum(plain: KeptSums, smaller: KeptSums, rolled: number, kept: number): Float64Array {
  let sums = new Float64Array(lengthFor(kept))
  let spare = new Float64Array(sums.length)
  const ways = [1]
  for (let count = 0; count < rolled; count++) {
    ways.push(((ways[count] ?? 0) * (rolled - count)) / (count + 1))
  }

  // Too few dice explode to fill the hand: Horner's rule over how many do.
  for (let exploded = kept - 1; exploded >= 0; exploded--) {
    const others = plain[rolled - exploded]?.[kept - exploded] ?? NO_CHANCE
    mixIn(sums, others, ways[exploded] ?? 0, 0)
    if (exploded === 0) break
    addExplodedDie(sums, spare)
    const before = sums
    sums = spare
    spare = before
  }
  // Enough do: they are a smaller pool, each kept die 10 higher.
  for (let exploded = kept; exploded < rolled; exploded++) {
    const chance = (ways[exploded] ?? 0) * FACE ** exploded * (1 - FACE) ** (rolled - exploded)
    mixIn(sums, smaller[exploded]?.[kept] ?? NO_CHANCE, chance, 10 * kept)
  }
  // All do: this very pool again, whose lower sums are complete by the time they are read.
  mixIn(sums, sums, FACE ** rolled, 10 * kept)
  return trimmed(sums)
}

/** What `keptSumsOf` gives for dice that explode on 10, with no emphasis, many times sooner. */
export function usualKeptSums(): KeptSums {
  const plain = keptSumsOf(Array<number>(9).fill(FACE))
  const table: KeptSums = [[Float64Array.of(1)]]
  for (let rolled = 1; rolled <= MOST_DICE; rolled++) {
    const row: Float64Array[] = [NO_CHANCE]
    for (let kept = 1; kept <= rolled; kept++) row.push(keptSum(plain, table, rolled, kept))
    table.push(row)
  }
  return table
}
