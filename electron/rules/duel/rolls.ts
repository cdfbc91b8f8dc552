import { breakdownOf, flatTerm, type Breakdown, type Term } from '../breakdown'
import { damageTerms } from '../character/combat'
import { insightRank } from '../character/insight'
import { kakitaRank } from '../character/masteries'
import { skillTerms } from '../character/rolls'
import { skillRank, type Samurai } from '../character/samurai'
import { contestTerms, RAISE, rollOf, type Roll } from '../dice/roll'
import { otherSide, type Side } from '../encounter/combatant'
import { phrase } from '../phrase'
import { centerTerm, mastersCenter, restingArmorTn } from '../skirmish/readiness'
import { weaponOf, type Duel } from './bout'

/** DU-1: the lead on the assessment that helps the focus. */
export const TELLING_LEAD = 10

/** DU-1, DU-6 */
export function assessmentRoll(duel: Duel, side: Side, more: Term[] = []): Roll {
  const { pair, footing } = duel
  const { samurai } = pair[side]
  const terms = skillTerms(samurai, {
    skill: 'iaijutsu',
    trait: 'awareness',
    emphasis: 'Assessment',
    targets: ['roll:duel.assessment'],
    weapon: weaponOf(duel, side),
  })
  if (mastersCenter(samurai)) terms.push(centerTerm(samurai))
  return rollOf([...terms, ...(footing?.[side].onRolls ?? []), ...more], samurai.house)
}

export function assessmentTn({ pair }: Duel, side: Side): Breakdown {
  const rank = insightRank(pair[otherSide(side)].samurai)
  const source = phrase('game.term.times', { factor: 5, name: phrase('game.insightRank'), rank })
  return breakdownOf([
    { source: phrase('game.term.base'), flat: 10 },
    { source, flat: 5 * rank },
  ])
}

export function hasEdge({ bout }: Duel, side: Side): boolean {
  const own = bout.duellists[side].assessment
  const other = bout.duellists[otherSide(side)].assessment
  return own !== null && other !== null && own - other >= TELLING_LEAD
}

/** DU-2, DU-5, DU-6 */
export function focusRoll(duel: Duel, side: Side, edge: boolean, more: Term[] = []): Roll {
  const { pair, footing } = duel
  const { samurai } = pair[side]
  const terms = skillTerms(samurai, {
    skill: 'iaijutsu',
    trait: 'void',
    emphasis: 'Focus',
    targets: ['ring:void', 'roll:duel.focus'],
    weapon: weaponOf(duel, side),
  })
  terms.push(centerTerm(samurai), ...(footing?.[side].onRolls ?? []), ...more)
  const dice = skillRank(samurai, 'iaijutsu') >= 7 ? 2 : 1
  if (edge) terms.push({ source: phrase('duel.edge'), rolled: dice, kept: dice })
  return rollOf(contestTerms(terms), samurai.house)
}

/** DU-2, DU-6: the lead that wins the focus, and each further free raise. */
export function focusMargin(samurai: Samurai): number {
  return kakitaRank(samurai) >= 3 ? 3 : 5
}

/** DU-2: null when the strike is kharmic. */
export function firstStrike({ pair }: Duel, leadOfA: number): Duel['bout']['first'] {
  const side = leadOfA > 0 ? 'a' : 'b'
  const margins = Math.floor(Math.abs(leadOfA) / focusMargin(pair[side].samurai))
  return margins > 0 ? { side, freeRaises: margins - 1 } : null
}

/** DU-3 */
export function strikeRoll(duel: Duel, side: Side, more: Term[]): Roll {
  const { pair, footing } = duel
  const { samurai } = pair[side]
  const terms = skillTerms(samurai, {
    skill: 'iaijutsu',
    trait: 'reflexes',
    targets: ['attack', 'roll:duel.strike'],
    weapon: weaponOf(duel, side),
  })
  return rollOf([...terms, ...(footing?.[side].onStrike ?? []), ...more], samurai.house)
}

export function duelArmorTn({ pair, footing }: Duel, side: Side): Breakdown {
  return footing?.[side].armorTn ?? restingArmorTn(pair[side].samurai)
}

export function damageRoll(duel: Duel, side: Side, more: Term[]): Roll {
  const { bout, pair } = duel
  const { samurai } = pair[side]
  const { strike } = bout.duellists[side]
  const terms = [...damageTerms(samurai, weaponOf(duel, side), ['roll:duel.damage']), ...more]
  if (strike?.centerOnDamage) terms.push(centerTerm(samurai))
  if (strike?.damageRaises) {
    terms.push({ source: phrase('skirmish.option.increasedDamage'), rolled: strike.damageRaises })
  }
  return rollOf(terms, samurai.house)
}

/** DI-7, with its terms. */
export function withRaises({ terms }: Breakdown, raises: number, freeRaises: number): Breakdown {
  return breakdownOf([
    ...terms,
    ...flatTerm(phrase('dice.raises'), RAISE * raises),
    ...flatTerm(phrase('duel.freeRaises'), -RAISE * freeRaises),
  ])
}
