import { z } from 'zod'
import { Value } from '../phrase'
import { SkillGroup, SkillId } from './skills'
import { Ring, Trait } from './traits'

/** What a modifier acts on. `rolls` is every skill, trait and ring roll. */
export const PLAIN_TARGETS = [
  'attack',
  'damage',
  'initiative',
  'casting',
  'rolls',
  'armorTn',
  'reduction',
  'woundPenalty',
  'woundsPerLevel',
  'insight',
] as const

export const Target = z.union([
  z.enum(PLAIN_TARGETS),
  z.templateLiteral(['skill:', SkillId]),
  z.templateLiteral(['group:', SkillGroup]),
  z.templateLiteral(['trait:', Trait]),
  z.templateLiteral(['ring:', Ring]),
  /** Damage with the weapons of one skill. */
  z.templateLiteral(['damage:', SkillId]),
  /** A resolver's named roll, such as `roll:duel.focus`. */
  z.templateLiteral(['roll:', z.string().regex(/^[A-Za-z.]{1,60}$/)]),
])
export type Target = z.infer<typeof Target>

/** The rank by which a modifier's amounts are multiplied. */
export const Scale = z.union([
  z.literal('honor'),
  z.templateLiteral(['trait:', Trait]),
  z.templateLiteral(['ring:', Ring]),
  z.templateLiteral(['skill:', SkillId]),
  z.templateLiteral(['school:', SkillId]),
])
export type Scale = z.infer<typeof Scale>

const Amount = z.int().min(-1000).max(1000).optional()

/** CH-10 */
export const Modifier = z.object({
  target: Target,
  rolled: Amount,
  kept: Amount,
  flat: Amount,
  freeRaises: Amount,
  per: Scale.optional(),
  explodeOnNine: z.boolean().optional(),
  /** With a `skill:` target: this skill's rank is used in its place, when it is the higher. */
  standIn: SkillId.optional(),
  /** Absent when the modifier is always on. */
  switched: z.enum(['on', 'off']).optional(),
})
export type Modifier = z.infer<typeof Modifier>

export const Modifiers = z.array(Modifier).max(100)

/** Modifiers under the name that breakdowns show: a technique, an advantage, a rare book. */
export const Effect = z.object({ source: Value, modifiers: Modifiers })
export type Effect = z.infer<typeof Effect>
