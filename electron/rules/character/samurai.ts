import { z } from 'zod'
import { Pool } from '../dice/pool'
import { Gear, isArmor, isWeapon, type Armor, type Weapon } from '../equipment/gear'
import { BARE_HANDS } from '../equipment/tables'
import { DEFAULT_HOUSE_RULES, HouseRules } from '../houseRules'
import { Effect } from './modifier'
import { Skill, SkillId, SKILLS } from './skills'
import { NO_STANDING, Standing } from './standing'
import { byRing, Ring, SkillRank, STARTING_TRAITS, Traits } from './traits'

/** CH-9: values typed for an NPC or a creature, each in place of the one the rules would derive. */
export const TypedValues = z.object({
  insightRank: z.int().min(1).max(20).optional(),
  armorTn: z.int().min(0).max(1000).optional(),
  reduction: z.int().min(0).max(1000).optional(),
  /** The last wound of each level, healthy to out. */
  woundLimits: z.array(z.int().min(0).max(100_000)).length(8).optional(),
  initiative: Pool.optional(),
  attack: Pool.optional(),
  damage: Pool.optional(),
})
export type TypedValues = z.infer<typeof TypedValues>

export const Spell = z.object({ name: z.string(), element: Ring, mastery: z.int().min(1).max(10) })
export type Spell = z.infer<typeof Spell>

/**
 * All that the rules need to know of a character, with no reference to the campaign: an encounter
 * keeps one for each fighter, so editing or deleting the sheet cannot break it.
 */
export const Samurai = z.object({
  name: z.string(),
  traits: Traits,
  skills: z.record(SkillId, SkillRank),
  emphases: z.record(SkillId, z.array(z.string())),
  /** The skills that the campaign adds to the table. */
  ownSkills: z.array(Skill),
  schoolRanks: z.record(z.string(), z.int().min(0)),
  standing: Standing,
  wounds: z.int().min(0),
  voidSpent: z.int().min(0),
  /** Techniques, advantages, rare books: everything but gear and masteries, which are derived. */
  effects: z.array(Effect),
  /** What is equipped. The first weapon is the one in hand unless another is named. */
  gear: z.array(Gear),
  spells: z.array(Spell),
  slotsUsed: z.record(Ring, z.int().min(0)),
  /** The school rank that casting uses; 0 for someone who is no shugenja. */
  casterRank: z.int().min(0),
  affinity: Ring.nullable(),
  deficiency: Ring.nullable(),
  typed: TypedValues,
  /** The campaign's options, with this character's own wound multiplier. */
  house: HouseRules,
})
export type Samurai = z.infer<typeof Samurai>

export function samuraiOf(values: Partial<Samurai>): Samurai {
  return {
    name: '',
    traits: STARTING_TRAITS,
    skills: {},
    emphases: {},
    ownSkills: [],
    schoolRanks: {},
    standing: NO_STANDING,
    wounds: 0,
    voidSpent: 0,
    effects: [],
    gear: [],
    spells: [],
    slotsUsed: byRing(() => 0),
    casterRank: 0,
    affinity: null,
    deficiency: null,
    typed: {},
    house: DEFAULT_HOUSE_RULES,
    ...values,
  }
}

/** The rank on the sheet. A roll wants `usedSkill`, which knows of skills that stand in. */
export function skillRank({ skills }: Pick<Samurai, 'skills'>, skill: string): number {
  return Object.hasOwn(skills, skill) ? (skills[skill] ?? 0) : 0
}

export function skillOf(samurai: Samurai, id: string): Skill | undefined {
  return SKILLS.get(id) ?? samurai.ownSkills.find((skill) => skill.id === id)
}

export function voidPointsLeft(samurai: Samurai): number {
  return Math.max(0, samurai.traits.void - samurai.voidSpent)
}

export function weaponsOf(samurai: Samurai): Weapon[] {
  return samurai.gear.filter(isWeapon)
}

export function weaponInHand(samurai: Samurai): Weapon {
  return samurai.gear.find(isWeapon) ?? BARE_HANDS
}

export function armorOf(samurai: Samurai): Armor | undefined {
  return samurai.gear.find(isArmor)
}
