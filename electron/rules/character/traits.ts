import { z } from 'zod'
import { phrase, type Phrase } from '../phrase'

/** Void is bought and rolled like a trait, so it is listed with them. */
export const TRAITS = [
  'reflexes',
  'awareness',
  'stamina',
  'willpower',
  'agility',
  'intelligence',
  'strength',
  'perception',
  'void',
] as const
export const Trait = z.enum(TRAITS)
export type Trait = z.infer<typeof Trait>

export const RINGS = ['air', 'earth', 'fire', 'water', 'void'] as const
export const Ring = z.enum(RINGS)
export type Ring = z.infer<typeof Ring>

export const RING_TRAITS = {
  air: ['reflexes', 'awareness'],
  earth: ['stamina', 'willpower'],
  fire: ['agility', 'intelligence'],
  water: ['strength', 'perception'],
  void: ['void', 'void'],
} as const satisfies Record<Ring, readonly [Trait, Trait]>

export const HIGHEST_RANK = 10
export const TraitRank = z.int().min(1).max(HIGHEST_RANK)
export const SkillRank = z.int().min(0).max(HIGHEST_RANK)
export const Traits = z.record(Trait, TraitRank)
export type Traits = z.infer<typeof Traits>

/** CH-2 */
export const STARTING_TRAITS: Traits = {
  reflexes: 2,
  awareness: 2,
  stamina: 2,
  willpower: 2,
  agility: 2,
  intelligence: 2,
  strength: 2,
  perception: 2,
  void: 2,
}

/** CH-1 */
export function ringRank(traits: Traits, ring: Ring): number {
  const [first, second] = RING_TRAITS[ring]
  return Math.min(traits[first], traits[second])
}

export function byRing<T>(valueOf: (ring: Ring) => T): Record<Ring, T> {
  return {
    air: valueOf('air'),
    earth: valueOf('earth'),
    fire: valueOf('fire'),
    water: valueOf('water'),
    void: valueOf('void'),
  }
}

export function traitName(trait: Trait): Phrase {
  return phrase(`game.trait.${trait}`)
}

export function ringName(ring: Ring): Phrase {
  return phrase(`game.ring.${ring}`)
}
