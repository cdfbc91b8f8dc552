/** Chances below this are dropped: far under the 1e-9 that DI-12 promises, even summed. */
const NEGLIGIBLE = 1e-19
export const MOST_DICE = 10
export const NO_CHANCE = new Float64Array(0)

/** The chance of each sum, for every pool: `[rolled][kept][sum]`. */
export type KeptSums = Float64Array[][]

function trimmed(chances: Float64Array): Float64Array {
  let length = chances.length
  while (length > 0 && (chances[length - 1] ?? 0) < NEGLIGIBLE) length--
  return length === chances.length ? chances : chances.subarray(0, length)
}

/** Adds `weight` times the chances of `part`, each to the sum that is `shift` higher. */
export function mixIn(sums: Float64Array, part: Float64Array, weight: number, shift: number): void {
  for (let from = 0, to = shift; from < part.length && to < sums.length; from++, to++) {
    sums[to] = (sums[to] ?? 0) + weight * (part[from] ?? 0)
  }
}

/** Lets the dice show one value more, just under those that `higher` allows. */
function withLowerValue(higher: KeptSums, chance: number): KeptSums {
  const table: KeptSums = [[Float64Array.of(1)]]
  for (let rolled = 1; rolled <= MOST_DICE; rolled++) {
    const row: Float64Array[] = [NO_CHANCE]
    for (let kept = 1; kept <= rolled; kept++) {
      let longest = 0
      for (let above = 0; above <= rolled; above++) {
        longest = Math.max(longest, higher[above]?.[Math.min(above, kept)]?.length ?? 0)
      }
      const sums = new Float64Array(longest + kept)
      let weight = 1
      for (let above = rolled; above >= 0; above--) {
        mixIn(sums, higher[above]?.[Math.min(above, kept)] ?? NO_CHANCE, weight, kept)
        weight *= (chance * above) / (rolled - above + 1)
      }
      row.push(trimmed(sums))
    }
    table.push(row)
  }
  return table
}

/**
 * Works for any die, given the chance of each value from 1 up. It goes down from the highest value,
 * counting sums from just under the value reached: each step down adds 1 for each kept die.
 */
export function keptSumsOf(die: readonly number[]): KeptSums {
  return die.reduceRight(withLowerValue, [[Float64Array.of(1)]])
}
