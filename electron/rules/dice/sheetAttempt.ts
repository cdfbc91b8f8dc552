import { takesVoidOnDamage } from '../character/combat'
import { voidPointsLeft, type Samurai } from '../character/samurai'
import { sheetRollTerms, spellFor, weaponFor, type SheetRoll } from '../character/sheetRoll'
import { castingLimits, castingTn, slotFor, slotsLeft } from '../character/spells'
import type { Ring } from '../character/traits'
import { canAct, woundLevel, woundLevelName } from '../character/wounds'
import { phrase, type Phrase } from '../phrase'
import { attemptOf, type Attempt, type Declaration } from './attempt'

export interface SheetAttempt extends Attempt {
  /** What comes off the sheet. A forced roll takes nothing that is not there. */
  spends: { voidPoint: boolean; slot: Ring | null }
}

/** DI-9 */
function voidLimits(samurai: Samurai, request: SheetRoll): Phrase[] {
  const limits: Phrase[] = []
  if (voidPointsLeft(samurai) === 0) limits.push(phrase('dice.noVoidLeft', { name: samurai.name }))
  if (request.kind === 'damage' && !takesVoidOnDamage(weaponFor(samurai, request.gear))) {
    limits.push(phrase('dice.noVoidOnDamage'))
  }
  return limits
}

/** CH-6. A trait or a ring may be rolled to resist, which is no action. */
function woundLimits(samurai: Samurai, { kind }: SheetRoll): Phrase[] {
  const level = woundLevel(samurai)
  if (canAct(level) || !['skill', 'attack', 'spell'].includes(kind)) return []
  return [phrase('dice.cannotAct', { name: samurai.name, level: woundLevelName(level) })]
}

/** CH-13: a spell brings its own TN. */
export function usualTn(samurai: Samurai, request: SheetRoll): number | undefined {
  return request.kind === 'spell' ? castingTn(spellFor(samurai, request.spell)) : undefined
}

export function sheetAttempt(
  samurai: Samurai,
  request: SheetRoll,
  declared: Declaration,
): SheetAttempt {
  const spell = request.kind === 'spell' ? spellFor(samurai, request.spell) : undefined
  const slot = spell && slotFor(samurai, spell.element)
  const attempt = attemptOf(
    sheetRollTerms(samurai, request),
    { ...declared, tn: declared.tn ?? usualTn(samurai, request) },
    samurai.house,
    samurai.traits.void,
  )
  return {
    ...attempt,
    limits: [
      ...woundLimits(samurai, request),
      ...attempt.limits,
      ...(declared.voidPoint ? voidLimits(samurai, request) : []),
      ...(spell ? castingLimits(samurai, spell) : []),
    ],
    spends: {
      voidPoint: declared.voidPoint && voidPointsLeft(samurai) > 0,
      slot: slot && slotsLeft(samurai, slot) > 0 ? slot : null,
    },
  }
}
