const EXPLOSIONS = 12
const PRUNED_BELOW = 1e-20
const HIGHEST = 10 * EXPLOSIONS + 9

const WAYS = [[1]]
for (let dice = 1; dice <= 10; dice++) {
  const above = WAYS[dice - 1]
  WAYS.push(Array.from({ length: dice + 1 }, (_, n) => (above[n - 1] ?? 0) + (above[n] ?? 0)))
}

/**
 * The usual dynamic programme. It goes down the values of a die, deciding how many dice show each;
 * `sums[placed][sum]` is the chance that so many dice lie higher, and that those kept make this sum.
 */
export function baselineDistribution(rolled: number, kept: number): Float64Array {
  const size = kept * HIGHEST + 1
  const sums = Array.from({ length: rolled + 1 }, () => new Float64Array(size))
  sums[0][0] = 1
  for (let value = HIGHEST; value >= 1; value--) {
    if (value % 10 === 0) continue
    const chance = 0.1 ** (Math.floor(value / 10) + 1)
    // From the most dice placed to the fewest, so that the table can be updated in place.
    for (let placed = rolled - 1; placed >= 0; placed--) {
      const from = sums[placed]
      const ways = WAYS[rolled - placed]
      const stillKept = Math.max(0, kept - placed)
      for (let sum = 0; sum < size; sum++) {
        let weight = from[sum]
        if (weight < PRUNED_BELOW) continue
        for (let count = 1; placed + count <= rolled; count++) {
          weight *= chance
          const reached = weight * ways[count]
          if (reached < PRUNED_BELOW) break
          sums[placed + count][sum + value * Math.min(count, stillKept)] += reached
        }
      }
    }
  }
  return sums[rolled]
}
