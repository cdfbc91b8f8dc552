import type { Term } from '../breakdown'
import { armorPenaltyTerms } from '../equipment/worn'
import { phrase, type Phrase, type Value } from '../phrase'
import { hasEmphasis } from './emphases'
import type { Target } from './modifier'
import { modifierTerms, usedSkill, type Circumstances } from './pipeline'
import { skillOf, type Samurai } from './samurai'
import { usualTrait } from './skills'
import { ringName, ringRank, traitName, type Ring, type Trait } from './traits'
import { woundTerms } from './wounds'

// These give the terms of a roll. Callers add their own (a stance, a Void point), then `rollOf`.

export interface SkillRollRequest extends Circumstances {
  skill: string
  /** The skill's usual trait when absent. */
  trait?: Trait
  /** The emphasis that would apply; it counts only if the character has it. */
  emphasis?: string
  /** Further targets that this roll answers to, such as `attack` or `roll:duel.focus`. */
  targets?: readonly Target[]
  /** MB-5: the skill counts no higher than this. */
  cap?: number
  mounted?: boolean
}

/** "Agility 3" */
export function ranked(name: Value, rank: number): Phrase {
  return phrase('game.term.ranked', { name, rank })
}

/** What any skill roll gains or loses, whatever gave it its dice. */
export function skillModifierTerms(samurai: Samurai, request: SkillRollRequest): Term[] {
  const { skill, emphasis, targets = [], mounted = false } = request
  const known = skillOf(samurai, skill)
  const trait = request.trait ?? usualTrait(known)
  const answersTo: Target[] = ['rolls', `skill:${skill}`, `trait:${trait}`, ...targets]
  if (known?.group) answersTo.push(`group:${known.group}`)

  const terms = [
    ...modifierTerms(samurai, answersTo, request),
    ...armorPenaltyTerms(samurai.gear, { skill, trait, mounted }),
    ...woundTerms(samurai),
  ]
  if (emphasis && hasEmphasis(samurai, skill, emphasis)) {
    terms.push({
      source: phrase('game.term.emphasis', { name: { emphasis } }),
      effect: 'rerollOnes',
    })
  }
  return terms
}

/** DI-2, DI-3 */
export function skillTerms(samurai: Samurai, request: SkillRollRequest): Term[] {
  const trait = request.trait ?? usualTrait(skillOf(samurai, request.skill))
  const traitRank = samurai.traits[trait]
  const used = usedSkill(samurai, request.skill)
  const rank = Math.min(used.rank, request.cap ?? used.rank)
  const source = ranked({ skill: used.skill }, rank)
  return [
    { source: ranked(traitName(trait), traitRank), rolled: traitRank, kept: traitRank },
    rank > 0 ? { source, rolled: rank } : { source, effect: 'unskilled' },
    ...skillModifierTerms(samurai, request),
  ]
}

function rankTerms(samurai: Samurai, name: Phrase, rank: number, targets: Target[]): Term[] {
  return [
    { source: ranked(name, rank), rolled: rank, kept: rank },
    ...modifierTerms(samurai, ['rolls', ...targets]),
    ...woundTerms(samurai),
  ]
}

export function traitTerms(
  samurai: Samurai,
  trait: Trait,
  targets: readonly Target[] = [],
): Term[] {
  const alsoRing: Target[] = trait === 'void' ? ['ring:void'] : []
  const answersTo: Target[] = [`trait:${trait}`, ...alsoRing, ...targets]
  return rankTerms(samurai, traitName(trait), samurai.traits[trait], answersTo)
}

export function ringTerms(samurai: Samurai, ring: Ring, targets: readonly Target[] = []): Term[] {
  if (ring === 'void') return traitTerms(samurai, 'void', targets)
  const rank = ringRank(samurai.traits, ring)
  return rankTerms(samurai, ringName(ring), rank, [`ring:${ring}`, ...targets])
}
