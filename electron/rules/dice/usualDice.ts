import { mixIn, MOST_DICE, NO_CHANCE, type KeptSums } from './keptSums'
import { plainHands, WAYS } from './plainHands'

// A die that explodes on 10 is worth 10 plus a new die, and beats any that does not. So a pool
// follows from smaller pools and from nine plain faces, however long its dice go on exploding.

/** Higher sums are less likely than 1e-12, all together. */
function lengthFor(kept: number): number {
  return 140 + 13 * kept
}

/**
 * Adds one kept die that is known to explode. The chance of its first and last faces, 1 in 100, is
 * left to the caller. This loop runs before the engine has compiled it, so it does the least it can.
 */
function withExplodedDie(sums: Float64Array, length: number): Float64Array {
  const added = new Float64Array(sums.length)
  let lastNine = 0
  for (let sum = 11; sum < 20; sum++) added[sum] = lastNine += sums[sum - 11] ?? 0
  for (let sum = 20; sum < length; sum++) {
    lastNine += (sums[sum - 11] ?? 0) - (sums[sum - 20] ?? 0)
    added[sum] = lastNine + 0.1 * (added[sum - 10] ?? 0)
  }
  return added
}

/** When every die is kept, one more die is an exploded one without its first 10. */
function withAnyDie(fewer: Float64Array, length: number): Float64Array {
  const sums = new Float64Array(length + 10)
  mixIn(sums, fewer, 0.1, 0)
  return withExplodedDie(sums, sums.length).subarray(10)
}

function keptSum(
  hands: Float64Array[][],
  smaller: KeptSums,
  rolled: number,
  kept: number,
): Float64Array {
  const length = lengthFor(kept)
  const ways = WAYS[rolled] ?? []
  let sums: Float64Array = new Float64Array(length)

  // Too few dice explode to fill the hand: Horner's rule over how many do.
  for (let exploded = kept - 1; exploded >= 0; exploded--) {
    const others = hands[rolled - exploded]?.[kept - exploded] ?? NO_CHANCE
    mixIn(sums, others, (ways[exploded] ?? 0) / 10 ** (rolled + exploded), 0)
    // Each die still to come adds 11 or more, and would push higher sums off the end.
    if (exploded > 0) sums = withExplodedDie(sums, length - 11 * (exploded - 1))
  }
  // Enough do: they are a smaller pool, each kept die 10 higher. When all do, it is this very pool,
  // whose lower sums are complete by the time they are read.
  for (let exploded = kept; exploded <= rolled; exploded++) {
    const chance = ((ways[exploded] ?? 0) * 9 ** (rolled - exploded)) / 10 ** rolled
    mixIn(sums, smaller[exploded]?.[kept] ?? sums, chance, 10 * kept)
  }
  return sums
}

/** What `keptSumsOf` gives for dice that explode on 10, with no emphasis, many times sooner. */
export function usualKeptSums(): KeptSums {
  const hands = plainHands()
  const table: KeptSums = [[Float64Array.of(1)]]
  for (let rolled = 1; rolled <= MOST_DICE; rolled++) {
    const row: Float64Array[] = [NO_CHANCE]
    for (let kept = 1; kept < rolled; kept++) row.push(keptSum(hands, table, rolled, kept))
    row.push(withAnyDie(table[rolled - 1]?.[rolled - 1] ?? NO_CHANCE, lengthFor(rolled)))
    table.push(row)
  }
  return table
}
