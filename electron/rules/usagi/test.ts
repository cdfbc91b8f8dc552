import { refuse } from '../refusal'
import type { Opposition } from './opposition'

/** From the best to the worst. */
export const RESULTS = [
  'totalVictory',
  'greatSuccess',
  'success',
  'tie',
  'failure',
  'overwhelmingFailure',
  'botch',
] as const
export type Result = (typeof RESULTS)[number]
export type ResultOdds = Partial<Record<Result, number>>

/** All that a result depends on, from either side. */
interface Thrown {
  count: number
  best: number
  /** How many dice beat the best opposing die. */
  beating: number
}
interface Opposed {
  count: number
  best: number
  lowest: number
}

/** US-3. Ruling: a total victory takes two dice, and an overwhelming failure two opposing dice. */
function judge(thrown: Thrown, opposed: Opposed): Result {
  if (thrown.best === 1) return 'botch'
  if (thrown.beating >= 2) return thrown.beating === thrown.count ? 'totalVictory' : 'greatSuccess'
  if (thrown.beating === 1) return 'success'
  if (thrown.best === opposed.best) return 'tie'
  return opposed.count >= 2 && thrown.best < opposed.lowest ? 'overwhelmingFailure' : 'failure'
}

const NOTHING_THROWN: Thrown = { count: 0, best: 0, beating: 0 }
const NOTHING_OPPOSED: Opposed = { count: 0, best: 0, lowest: Infinity }

function withOpposing({ count, best, lowest }: Opposed, face: number): Opposed {
  return { count: count + 1, best: Math.max(best, face), lowest: Math.min(lowest, face) }
}

function against(toBeat: number): (thrown: Thrown, face: number) => Thrown {
  return ({ count, best, beating }, face) => ({
    count: count + 1,
    best: Math.max(best, face),
    beating: beating + Number(face > toBeat),
  })
}

export function resultOf(faces: readonly number[], opposing: readonly number[]): Result {
  if (faces.length === 0 || opposing.length === 0) refuse('usagi.noDice')
  const opposed = opposing.reduce(withOpposing, NOTHING_OPPOSED)
  return judge(faces.reduce(against(opposed.best), NOTHING_THROWN), opposed)
}

export function succeeds(result: Result): boolean {
  return RESULTS.indexOf(result) <= RESULTS.indexOf('success')
}

/** Every tally that these dice can come to, with its chance. */
function tallies<Tally extends object>(
  sizes: readonly number[],
  first: Tally,
  add: (tally: Tally, face: number) => Tally,
): [Tally, number][] {
  let all: [Tally, number][] = [[first, 1]]
  for (const sides of sizes) {
    const next = new Map<string, [Tally, number]>()
    for (const [before, chance] of all) {
      for (let face = 1; face <= sides; face++) {
        const tally = add(before, face)
        const key = Object.values(tally).join()
        next.set(key, [tally, (next.get(key)?.[1] ?? 0) + chance / sides])
      }
    }
    all = [...next.values()]
  }
  return all
}

/** The exact chance of each result that can happen. */
export function oddsOfTest(sizes: readonly number[], { dice, fixed }: Opposition): ResultOdds {
  if (sizes.length === 0 || dice.length + fixed.length === 0) refuse('usagi.noDice')
  const odds: ResultOdds = {}
  const opposing = tallies(dice, fixed.reduce(withOpposing, NOTHING_OPPOSED), withOpposing)
  for (const toBeat of new Set(opposing.map(([{ best }]) => best))) {
    const own = tallies(sizes, NOTHING_THROWN, against(toBeat))
    for (const [opposed, theirs] of opposing.filter(([{ best }]) => best === toBeat)) {
      for (const [thrown, ours] of own) {
        const result = judge(thrown, opposed)
        odds[result] = (odds[result] ?? 0) + theirs * ours
      }
    }
  }
  return odds
}

export function chanceOfSuccess(odds: ResultOdds): number {
  const chance = RESULTS.filter(succeeds).reduce((sum, result) => sum + (odds[result] ?? 0), 0)
  return Math.min(1, chance)
}
