import { MOST_DICE } from './keptSums'

// A bigint serves as a list of counts, one in each 32 bits, so that shifting, scaling or adding a
// whole list is one native operation. No count overflows: there are 9^10 hands at most, under 2^32.

const BITS = 32n
const DIGITS = 8
const FACES = 9

/** Pascal's triangle: `WAYS[n][k]` is the number of ways to pick k dice among n. */
export const WAYS: number[][] = [[1]]
for (let dice = 1; dice <= MOST_DICE; dice++) {
  const above = WAYS[dice - 1] ?? []
  WAYS.push([...above.map((ways, picked) => ways + (above[picked - 1] ?? 0)), 1])
}

/** Moves every face up by one, and adds a new lowest. Sums count from the lowest face. */
function withLowerFace(higher: bigint[][], allWays: bigint[][]): bigint[][] {
  const raised = higher.map((row) => row.map((counts, kept) => counts << (BITS * BigInt(kept))))
  return allWays.map((ways, rolled) => {
    const row = [1n]
    // The hands with too few dice above the new face to fill those kept.
    let tooFew = 0n
    for (let kept = 1; kept <= rolled; kept++) {
      tooFew += (ways[kept - 1] ?? 0n) * (raised[kept - 1]?.[kept - 1] ?? 0n)
      let counts = tooFew
      for (let above = kept; above <= rolled; above++) {
        counts += (ways[above] ?? 0n) * (raised[above]?.[kept] ?? 0n)
      }
      row.push(counts)
    }
    return row
  })
}

function unpacked(counts: bigint, kept: number): Float64Array {
  const list = new Float64Array(FACES * kept + 1)
  const digits = counts.toString(16)
  for (let sum = kept, end = digits.length; end > 0; sum++, end -= DIGITS) {
    list[sum] = parseInt(digits.substring(end - DIGITS, end), 16)
  }
  return list
}

/** How many hands of faces 1 to 9 give each sum, for every pool: `[rolled][kept][sum]`. */
export function plainHands(): Float64Array[][] {
  const ways = WAYS.map((row) => row.map(BigInt))
  let hands = WAYS.map((row) => row.map(() => 1n))
  for (let faces = 1; faces < FACES; faces++) hands = withLowerFace(hands, ways)
  return hands.map((row) => row.map(unpacked))
}
