import { z } from 'zod'
import table from '../../../resources/tables/skills.json'
import { Trait } from './traits'

export const SKILL_GROUPS = ['lore', 'craft', 'artisan', 'games', 'perform'] as const
export const SkillGroup = z.enum(SKILL_GROUPS)
export const SkillType = z.enum(['high', 'bugei', 'merchant', 'low'])

export const SkillId = z.string().regex(/^[a-z0-9_]{1,80}$/)

export const Skill = z.object({
  id: SkillId,
  en: z.string(),
  fr: z.string(),
  trait: z.union([Trait, z.literal('varies')]),
  type: SkillType,
  group: SkillGroup.optional(),
  tags: z.array(z.string()).default([]),
})
export type Skill = z.infer<typeof Skill>

export const SKILLS: ReadonlyMap<string, Skill> = new Map(
  z
    .array(Skill)
    .parse(table)
    .map((skill) => [skill.id, skill]),
)

/** A craft has no trait of its own: it is rolled with Intelligence unless the GM picks another. */
export function usualTrait(skill: Pick<Skill, 'trait'> | undefined): Trait {
  return !skill || skill.trait === 'varies' ? 'intelligence' : skill.trait
}
