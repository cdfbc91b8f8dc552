import type { Term } from '../breakdown'
import { attemptOf, oddsOf, type Declaration, type Odds } from './attempt'
import { chanceToReach, contestOdds, meanOf, type ContestOdds } from './odds'
import type { Roll } from './roll'

export interface Contender {
  terms: Term[]
  declared: Declaration
}

/** What something adds to the mean total, and to the chance of reaching the TN. */
export interface Worth {
  mean: number
  chance: number
}

export interface Compared extends Odds {
  roll: Roll
  byTn: { tn: number; chance: number }[]
  worth: Record<'voidPoint' | 'emphasis' | 'rolledDie' | 'keptDie', Worth>
  /** Against each contender, in order. */
  contests: ContestOdds[]
}

const MOST_RAISES = 5
const MOST_POINTS = 150

/** The TNs over which any of the rolls goes from sure to hopeless. */
function tnsFor(odds: Odds[]): number[] {
  const totals = odds.flatMap(({ bars }) => bars.map(({ total }) => total))
  const [lowest, highest] = [Math.min(...totals), Math.max(...totals) + 1]
  const step = Math.ceil((highest - lowest) / MOST_POINTS)
  const length = Math.ceil((highest - lowest) / step) + 1
  return Array.from({ length }, (_, index) => lowest + index * step)
}

/** DI-12, for several pools side by side. */
export function compare(
  contenders: Contender[],
  tn: number,
  house: { oddDieBonus: boolean },
): Compared[] {
  const all = contenders.map(({ terms, declared }) => {
    const rollWith = (change: Partial<Declaration>): Roll =>
      attemptOf(terms, { ...declared, ...change }, house).roll
    const { roll, baseTn } = attemptOf(terms, { ...declared, tn }, house)
    const gain = (from: Partial<Declaration>, to: Partial<Declaration>): Worth => {
      const [before, after] = [rollWith(from), rollWith(to)]
      return {
        mean: meanOf(after) - meanOf(before),
        chance: chanceToReach(after, baseTn ?? tn) - chanceToReach(before, baseTn ?? tn),
      }
    }
    return {
      ...oddsOf(roll, baseTn, roll.unskilled ? 0 : MOST_RAISES),
      roll,
      lowered: tn - (baseTn ?? tn),
      opposed: rollWith({ contest: true }),
      worth: {
        voidPoint: gain({ voidPoint: false }, { voidPoint: true }),
        emphasis: gain({ emphasis: false }, { emphasis: true }),
        rolledDie: gain({}, { modifier: `${declared.modifier}+1k0` }),
        keptDie: gain({}, { modifier: `${declared.modifier}+0k1` }),
      },
    }
  })
  const tns = tnsFor(all.map(({ opposed }) => oddsOf(opposed, null, 0)))
  return all.map(({ opposed, lowered, ...own }) => ({
    ...own,
    byTn: tns.map((each) => ({ tn: each, chance: chanceToReach(own.roll, each - lowered) })),
    contests: all.map((other) => contestOdds(opposed, other.opposed)),
  }))
}
