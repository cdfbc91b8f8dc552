import { z } from 'zod'
import type { Term } from '../breakdown'
import type { Weapon } from '../equipment/gear'
import { BARE_HANDS } from '../equipment/tables'
import { phrase, type Value } from '../phrase'
import { refuse } from '../refusal'
import { attackTerms, damageTerms, initiativeTerms } from './combat'
import { ringTerms, skillTerms, traitTerms } from './rolls'
import { skillOf, weaponInHand, weaponsOf, type Samurai, type Spell } from './samurai'
import { SkillId } from './skills'
import { castingTerms } from './spells'
import { Ring, ringName, Trait, traitName } from './traits'

const Text = z.string().min(1).max(200)

/** Anything on a sheet that can be rolled. `gear` is a weapon's key: the one in hand when absent. */
export const SheetRoll = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('skill'),
    skill: SkillId,
    trait: Trait.optional(),
    emphasis: Text.optional(),
  }),
  z.strictObject({ kind: z.literal('trait'), trait: Trait }),
  z.strictObject({ kind: z.literal('ring'), ring: Ring }),
  z.strictObject({ kind: z.literal('initiative') }),
  z.strictObject({ kind: z.literal('attack'), gear: Text.optional() }),
  z.strictObject({ kind: z.literal('damage'), gear: Text.optional() }),
  /** `spell` is its name on the sheet. */
  z.strictObject({ kind: z.literal('spell'), spell: Text }),
])
export type SheetRoll = z.infer<typeof SheetRoll>

export function weaponFor(samurai: Samurai, gear: string | undefined): Weapon {
  if (gear === undefined) return weaponInHand(samurai)
  const weapon = [...weaponsOf(samurai), BARE_HANDS].find(({ key }) => key === gear)
  return weapon ?? refuse('dice.unknownWeapon', { name: samurai.name, gear })
}

export function spellFor(samurai: Samurai, spell: string): Spell {
  const known = samurai.spells.find(({ name }) => name === spell)
  return known ?? refuse('dice.unknownSpell', { name: samurai.name, spell })
}

export function sheetRollTerms(samurai: Samurai, request: SheetRoll): Term[] {
  switch (request.kind) {
    case 'skill':
      if (!skillOf(samurai, request.skill)) refuse('dice.unknownSkill', { id: request.skill })
      return skillTerms(samurai, request)
    case 'trait':
      return traitTerms(samurai, request.trait)
    case 'ring':
      return ringTerms(samurai, request.ring)
    case 'initiative':
      return initiativeTerms(samurai)
    case 'attack':
      return attackTerms(samurai, weaponFor(samurai, request.gear))
    case 'damage':
      return damageTerms(samurai, weaponFor(samurai, request.gear))
    case 'spell':
      return castingTerms(samurai, spellFor(samurai, request.spell).element)
  }
}

export function sheetRollName(samurai: Samurai, request: SheetRoll): Value {
  switch (request.kind) {
    case 'skill':
      return { skill: request.skill }
    case 'trait':
      return traitName(request.trait)
    case 'ring':
      return ringName(request.ring)
    case 'initiative':
      return phrase('game.initiative')
    case 'attack':
    case 'damage':
      return phrase(`dice.with.${request.kind}`, { weapon: weaponFor(samurai, request.gear).name })
    case 'spell':
      return request.spell
  }
}
