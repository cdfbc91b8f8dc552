import { inFreshProcess, interleave, type Benchmark } from '../harness'

const TOLERANCE = 1e-9

/** The widest gap between two distributions' chances of reaching any total. */
function gapBetween(a: number[], b: number[]): number {
  let [gap, widest] = [0, 0]
  for (let total = Math.max(a.length, b.length); total >= 0; total--) {
    gap += (a[total] ?? 0) - (b[total] ?? 0)
    widest = Math.max(widest, Math.abs(gap))
  }
  return widest
}

const odds: Benchmark = async () => {
  const found: Record<string, number[][]> = {}
  const measure = (side: string) => () => {
    const { milliseconds, distributions } = inFreshProcess('odds', side)
    found[side] = distributions
    return milliseconds
  }
  const { median, ratio } = await interleave({
    ours: measure('ours'),
    baseline: measure('baseline'),
  })

  const gap = Math.max(
    ...found.baseline.map((chances, pool) => gapBetween(chances, found.ours[pool])),
  )
  if (!(gap <= TOLERANCE)) throw new Error(`The odds differ from the baseline's by ${gap}`)
  const detail = `${median('ours').toFixed(1)} ms, against ${median('baseline').toFixed(0)}; equal to ${gap.toExponential(0)}`
  return { oddsRatio: { value: ratio('baseline', 'ours'), goal: { atLeast: 25 }, detail } }
}

export default odds
