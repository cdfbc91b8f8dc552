const MOST_BARS = 40

/** A bar for each value from `first` to `last`, or for each few when there are too many. */
export function binned(
  chances: readonly { value: number; chance: number }[],
  [first, last]: readonly [number, number],
): { x: number; y: number }[] {
  const width = Math.ceil((last - first + 1) / MOST_BARS)
  const length = Math.floor((last - first) / width) + 1
  const bars = Array.from({ length }, (_, index) => ({ x: first + index * width, y: 0 }))
  for (const { value, chance } of chances) {
    const bar = bars[Math.floor((value - first) / width)]
    if (bar) bar.y += chance
  }
  return bars
}

/** The range that several charts share, so that they can be compared by eye. */
export function rangeOf(
  spreads: readonly { chances: readonly { value: number }[] }[],
): [number, number] {
  const firsts = spreads.map(({ chances }) => chances[0]?.value ?? 0)
  const lasts = spreads.map(({ chances }) => chances.at(-1)?.value ?? 0)
  return [Math.min(0, ...firsts), Math.max(5, ...lasts)]
}
