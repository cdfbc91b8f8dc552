const known = new Map<string, number[]>()

/** The chance that exactly so many of `count` dice show the highest of their `sides`. */
function showingTop(count: number, sides: number): number[] {
  let ways = 1
  return Array.from({ length: count + 1 }, (_, hits) => {
    if (hits > 0) ways = (ways * (count - hits + 1)) / hits
    return ways * (1 / sides) ** hits * (1 - 1 / sides) ** (count - hits)
  })
}

/** The chance of each sum of the `kept` highest of `thrown` dice, settling one face at a time. */
export function totalsOf(thrown: number, kept: number, sides = 6): readonly number[] {
  if (kept === 0) return [1]
  const key = `${thrown} ${kept} ${sides}`
  const found = known.get(key)
  if (found) return found

  const totals = new Array<number>(kept * sides + 1).fill(0)
  showingTop(thrown, sides).forEach((chance, hits) => {
    if (chance === 0) return
    const counted = Math.min(hits, kept)
    totalsOf(thrown - hits, kept - counted, sides - 1).forEach((rest, sum) => {
      const total = sum + counted * sides
      totals[total] = (totals[total] ?? 0) + chance * rest
    })
  })
  known.set(key, totals)
  return totals
}
