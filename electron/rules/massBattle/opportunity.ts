import { z } from 'zod'
import { SkillId } from '../character/skills'
import { Trait } from '../character/traits'

const Line = z.string().max(500)
/** The GM's own text, or a shipped one in both languages. */
export const Wording = z.union([Line, z.object({ en: Line, fr: Line })])

const Points = z.int().min(-100).max(100).default(0)

/** MB-11 */
export const Opportunity = z.object({
  name: Wording,
  task: Wording.default(''),
  /** Null when it takes a fight. Without a trait, the skill's usual one is rolled. */
  roll: z
    .object({ skill: SkillId, trait: Trait.optional(), tn: z.int().min(0).max(200) })
    .nullable()
    .default(null),
  glory: Points,
  honor: Points,
  /** What success adds to the next roll of one's own general, and of the enemy's. */
  own: Points,
  enemy: Points,
  ownOnFailure: Points,
})
export type Opportunity = z.infer<typeof Opportunity>

export const Opportunities = z.array(Opportunity).max(200)
