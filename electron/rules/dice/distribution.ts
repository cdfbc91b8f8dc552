import type { Throw } from './roll'

/** Chances below this are dropped: far under the 1e-9 that DI-12 promises, even summed. */
const NEGLIGIBLE = 1e-17

function choose(n: number, k: number): number {
  let ways = 1
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i
  return ways
}

function trimmed(chances: Float64Array): Float64Array {
  return chances.subarray(0, chances.findLastIndex((chance) => chance > NEGLIGIBLE) + 1)
}

function convolve(a: Float64Array, b: Float64Array): Float64Array {
  const sum = new Float64Array(a.length + b.length + 1)
  for (let i = 0; i < a.length; i++) {
    const chance = a[i] ?? 0
    for (let j = 0; j < b.length; j++) sum[i + j] = (sum[i + j] ?? 0) + chance * (b[j] ?? 0)
  }
  return sum
}

/** The chance of each value of one die, explosions and emphasis included. */
function oneDie({ explodeFrom, emphasis }: Throw): Float64Array {
  const LONGEST = 260
  const after = (firstFace: (face: number) => number, rest?: Float64Array): Float64Array => {
    const die = new Float64Array(LONGEST)
    for (let value = 1; value < LONGEST; value++) {
      let chance = 0
      for (let face = 1; face <= Math.min(10, value); face++) {
        const explodes = explodeFrom !== null && face >= explodeFrom
        chance +=
          firstFace(face) * (explodes ? ((rest ?? die)[value - face] ?? 0) : +(face === value))
      }
      die[value] = chance
    }
    return die
  }
  const plain = after(() => 0.1)
  return trimmed(emphasis ? after((face) => (face === 1 ? 0.01 : 0.11), plain) : plain)
}

/**
 * Sums over the value of the lowest kept die. Given that value, the dice above it are independent,
 * so what they add to it is a convolution, taken by Horner's rule over how many they are.
 */
function keptSum(die: Float64Array, rolled: number, kept: number): Float64Array {
  const totals = new Float64Array(die.length * kept + 1)
  let below = 0
  for (let lowest = 1; lowest < die.length; lowest++) {
    const equal = die[lowest] ?? 0
    const excess = die.slice(lowest).fill(0, 0, 1)
    const atLeast = excess.reduce((sum, chance) => sum + chance, equal)
    if (choose(rolled, kept) * atLeast ** kept < NEGLIGIBLE) break

    let added: Float64Array = new Float64Array(0)
    for (let above = kept - 1; above >= 0; above--) {
      const others = rolled - above
      let weight = 0
      for (let ties = kept - above; ties <= others; ties++) {
        weight += choose(others, ties) * equal ** ties * below ** (others - ties)
      }
      added = convolve(added, excess)
      added[0] = choose(rolled, above) * weight
      added = trimmed(added)
    }
    added.forEach((chance, extra) => {
      const total = lowest * kept + extra
      totals[total] = (totals[total] ?? 0) + chance
    })
    below += equal
  }
  return trimmed(totals)
}

const known = new Map<string, Float64Array>()

/** DI-12: the exact chance of each sum of the kept dice, before the bonus, indexed by that sum. */
export function distributionOf(thrown: Throw): Float64Array {
  const { rolled, kept } = thrown.pool
  const key = `${rolled} ${kept} ${thrown.explodeFrom} ${thrown.emphasis}`
  const chances =
    known.get(key) ?? (kept === 0 ? Float64Array.of(1) : keptSum(oneDie(thrown), rolled, kept))
  known.set(key, chances)
  return chances
}
