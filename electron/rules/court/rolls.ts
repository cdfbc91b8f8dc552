import { breakdownOf, flatTerm, type Breakdown, type Term } from '../breakdown'
import { hasEmphasis } from '../character/emphases'
import { modifierTerms, usedSkill } from '../character/pipeline'
import { ranked, skillTerms } from '../character/rolls'
import { skillOf } from '../character/samurai'
import { ringName, ringRank, traitName } from '../character/traits'
import { contestTerms, RAISE, rollOf, VOID_POINT, type Roll } from '../dice/roll'
import type { Side } from '../encounter/combatant'
import { phrase, type Value } from '../phrase'
import { INVOLVEMENT_RULES, involvementName } from './sides'
import type { Speaker, State } from './state'

const CONVERSATION_BONUS = 2
const RAISES_FOR_A_POINT = 5
const USUAL_EMPHASES = new Map([
  ['courtier', 'Rhetoric'],
  ['etiquette', 'Conversation'],
])

/** CO-3: Courtier attacks, Etiquette defends. */
export function sideSkill({ attacker }: State, side: Side): string {
  return attacker === side ? 'courtier' : 'etiquette'
}

function rankTerm(name: Value, rank: number): Term {
  return { source: ranked(name, rank), flat: rank }
}

function involvementTerms({ involvement }: Speaker): Term[] {
  return flatTerm(involvementName(involvement), INVOLVEMENT_RULES[involvement].bonus)
}

function oneDieRoll({ house }: State, terms: Term[]): Roll {
  const die: Term = { source: phrase('court.term.die'), rolled: 1, kept: 1 }
  return rollOf(
    [house.battleDiceExplode ? die : { ...die, effect: 'noExplosion' }, ...contestTerms(terms)],
    house,
  )
}

/** CO-3 */
export function determinationRoll(state: State, speaker: Speaker): Roll {
  const { samurai } = speaker
  const { skill, rank } = usedSkill(samurai, 'etiquette')
  const converses = hasEmphasis(samurai, 'etiquette', 'Conversation')
  return oneDieRoll(state, [
    rankTerm(traitName('awareness'), samurai.traits.awareness),
    rankTerm({ skill }, rank),
    ...flatTerm(
      phrase('game.term.emphasis', { name: { emphasis: 'Conversation' } }),
      converses ? CONVERSATION_BONUS : 0,
    ),
    ...involvementTerms(speaker),
    ...modifierTerms(samurai, ['roll:court.determination']),
  ])
}

/** The name of a skill, whether it is the table's or the campaign's own. */
export function skillName({ samurai }: Speaker, skill: string): Value {
  const known = skillOf(samurai, skill)
  return known ? { en: known.en, fr: known.fr } : { skill }
}

export interface Argument {
  skill: string
  roll: Roll
  tn: Breakdown
}

/** CO-4. Free raises lower the TN. */
export function argumentOf(state: State, speaker: Speaker): Argument {
  const { samurai, plan, involvement } = speaker
  const skill = plan.skill ?? sideSkill(state, speaker.side)
  const emphasis = plan.emphasis ?? USUAL_EMPHASES.get(skill)
  const terms = [
    ...skillTerms(samurai, {
      skill,
      emphasis,
      trait: plan.trait ?? undefined,
      targets: ['roll:court.argument'],
    }),
    ...involvementTerms(speaker),
    ...(plan.void ? [VOID_POINT] : []),
  ]
  const roll = rollOf(terms, state.house)
  const tn = breakdownOf([
    { source: phrase('game.tn'), flat: plan.tn ?? state.tn },
    ...flatTerm(phrase('dice.raises'), RAISE * plan.raises),
    ...flatTerm(involvementName(involvement), RAISE * INVOLVEMENT_RULES[involvement].idleRaises),
    ...flatTerm(phrase('court.term.freeRaises'), -RAISE * roll.freeRaises),
  ])
  return { skill, roll, tn }
}

/** CO-4: what a side's arguments have earned this turn. */
export function bonusOf({ combatants }: State, side: Side): Breakdown & { raises: number } {
  const heard = combatants.filter((one) => one.side === side && one.argument === 'success')
  const raises = heard.reduce((sum, { plan }) => sum + plan.raises, 0)
  const terms = [
    ...flatTerm(phrase('court.term.arguments'), heard.length),
    ...flatTerm(phrase('court.term.raises', { raises }), Math.floor(raises / RAISES_FOR_A_POINT)),
  ]
  return { ...breakdownOf(terms), raises }
}

/** CO-5 */
export function resolutionRoll(state: State, { samurai, side }: Speaker): Roll {
  const { skill, rank } = usedSkill(samurai, sideSkill(state, side))
  return oneDieRoll(state, [
    rankTerm(ringName('air'), ringRank(samurai.traits, 'air')),
    rankTerm({ skill }, rank),
    ...bonusOf(state, side).terms,
    ...modifierTerms(samurai, ['roll:court.resolution']),
  ])
}
