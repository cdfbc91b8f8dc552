import type { Term } from '../breakdown'
import { phrase, type Phrase } from '../phrase'
import { mastersCenter } from './readiness'
import type { Condition, ConditionId, Fighter, Stance } from './state'

export function has({ conditions }: Fighter, id: ConditionId): boolean {
  return conditions.some((condition) => condition.id === id)
}

export function conditionName(id: ConditionId): Phrase {
  return phrase(`skirmish.condition.${id}`)
}

export function stanceName(stance: Stance): Phrase {
  return phrase(`skirmish.stance.${stance}`)
}

export function without({ conditions }: Fighter, id: ConditionId): Condition[] {
  return conditions.filter((condition) => condition.id !== id)
}

function termIf(fighter: Fighter, id: ConditionId, amounts: Omit<Term, 'source'>): Term[] {
  return has(fighter, id) ? [{ source: conditionName(id), ...amounts }] : []
}

/** SK-7, on skill, trait and ring rolls. */
export function conditionTerms(fighter: Fighter): Term[] {
  return [...termIf(fighter, 'dazed', { rolled: -3 }), ...termIf(fighter, 'fatigued', { flat: -5 })]
}

/** SK-7. Being both mounted and higher counts once. */
export function attackConditionTerms(fighter: Fighter, melee: boolean): Term[] {
  const blind = melee ? -1 : -3
  return [
    ...conditionTerms(fighter),
    ...termIf(fighter, 'prone', { rolled: -2 }),
    ...termIf(fighter, 'blinded', { rolled: blind, kept: blind }),
    ...termIf(fighter, has(fighter, 'mounted') ? 'mounted' : 'higher', { rolled: 1 }),
  ]
}

function forbiddenBy(fighter: Fighter, ids: ConditionId[]): Phrase[] {
  return ids
    .filter((id) => has(fighter, id))
    .map((id) =>
      phrase('skirmish.forbiddenBy', { name: fighter.samurai.name, condition: conditionName(id) }),
    )
}

/** SK-7: what keeps a fighter from acting. */
export function actionLimits(fighter: Fighter, breakingFree = false): Phrase[] {
  return forbiddenBy(fighter, breakingFree ? ['stunned'] : ['stunned', 'entangled'])
}

/** SK-2, SK-7, DU-6 */
export function stanceLimits(fighter: Fighter, stance: Stance): Phrase[] {
  if (stance === 'defense') return []
  if (stance === 'fullDefense') return actionLimits(fighter)
  if (stance === 'attack') return forbiddenBy(fighter, ['dazed'])
  if (stance === 'fullAttack') return forbiddenBy(fighter, ['dazed', 'fatigued'])
  const limits = [...forbiddenBy(fighter, ['dazed']), ...actionLimits(fighter)]
  if (fighter.thisRound.afterCenter && !mastersCenter(fighter.samurai))
    limits.push(phrase('skirmish.centerTwice'))
  return limits
}
