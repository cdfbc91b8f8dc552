import { distributionOf } from '../dice/distribution'
import { chanceToLead, chanceToReach } from '../dice/odds'
import { raisedTn, type Throw } from '../dice/roll'
import { otherSide, SIDES, type Side } from '../encounter/combatant'
import { isAble } from '../skirmish/down'
import { centerTerm } from '../skirmish/readiness'
import type { Bout, Duel } from './bout'
import {
  assessmentRoll,
  duelArmorTn,
  firstStrike,
  focusRoll,
  strikeRoll,
  TELLING_LEAD,
} from './rolls'

export type DuelOdds = Record<Side | 'kharmic' | 'draw', number>

/** A total that is already rolled is a throw of no dice. */
function known(total: number | null, roll: Throw): Throw {
  return total === null
    ? roll
    : { pool: { rolled: 0, kept: 0, bonus: total }, explodeFrom: null, emphasis: false }
}

/** The chance of each lead of `a` on the focus. */
function focusLeads(duel: Duel): Map<number, number> {
  const { duellists } = duel.bout
  const assessment = (side: Side): Throw =>
    known(duellists[side].assessment, assessmentRoll(duel, side))
  const edgeA = chanceToLead(assessment('a'), assessment('b'), TELLING_LEAD)
  const edgeB = chanceToLead(assessment('b'), assessment('a'), TELLING_LEAD)
  const edges = [
    ['a', edgeA],
    ['b', edgeB],
    [null, Math.max(0, 1 - edgeA - edgeB)],
  ] as const

  const leads = new Map<number, number>()
  for (const [edge, weight] of edges.filter(([, chance]) => chance > 0)) {
    const a = known(duellists.a.focus, focusRoll(duel, 'a', edge === 'a'))
    const b = known(duellists.b.focus, focusRoll(duel, 'b', edge === 'b'))
    const chancesOfB = distributionOf(b)
    distributionOf(a).forEach((chanceA, sumA) => {
      chancesOfB.forEach((chanceB, sumB) => {
        const lead = sumA + a.pool.bonus - sumB - b.pool.bonus
        leads.set(lead, (leads.get(lead) ?? 0) + weight * chanceA * chanceB)
      })
    })
  }
  return leads
}

function hitChance(duel: Duel, side: Side): (freeRaises: number) => number {
  const { strike } = duel.bout.duellists[side]
  if (strike) return () => Number(strike.hit)
  if (!isAble(duel.pair[side])) return () => 0
  const roll = strikeRoll(duel, side, [centerTerm(duel.pair[side].samurai)])
  const tn = duelArmorTn(duel, otherSide(side)).total
  return (freeRaises) => chanceToReach(roll, raisedTn(tn, 0, freeRaises + roll.freeRaises))
}

/** DU-8: the chance of each ending at first blood, given what has been rolled. */
export function duelOdds(duel: Duel): DuelOdds {
  const { bout } = duel
  const odds = { a: 0, b: 0, kharmic: 0, draw: 0 }
  const hits = { a: hitChance(duel, 'a'), b: hitChance(duel, 'b') }
  const rolled = SIDES.every((side) => bout.duellists[side].focus !== null)
  const openings: [Bout['first'], number][] = rolled
    ? [[bout.first, 1]]
    : [...focusLeads(duel)].map(([lead, chance]) => [firstStrike(duel, lead), chance])

  for (const [first, chance] of openings) {
    if (!first) {
      odds.kharmic += chance
      continue
    }
    const second = otherSide(first.side)
    const hit = hits[first.side](first.freeRaises)
    const answer = bout.secondStrike ? hits[second](0) : 0
    odds[first.side] += chance * hit
    odds[second] += chance * (1 - hit) * answer
    odds.draw += chance * (1 - hit) * (1 - answer)
  }
  return odds
}
