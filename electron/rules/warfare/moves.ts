import { z } from 'zod'
import { Side } from '../encounter/combatant'
import { EndMove, RollMove } from '../encounter/moves'
import { StepInMove } from '../encounter/stepIn'
import { Formation } from './formations'
import { Facing, Square } from './grid'
import { HeroMove } from './heroes'
import { Id, Order } from './orders'
import { Cover, LeaderValues, Marks, NamedLeader, Role, SetupUnit } from './setup'
import { Condition, Gone } from './state'

const reason = z.string().max(500).default('')

/** The GM steps in. */
export const GmMove = z.discriminatedUnion('type', [
  /** A blow, after armour. A negative amount heals. */
  z.object({ type: z.literal('damage'), unit: Id, amount: z.int().min(-1000).max(1000), reason }),
  z.object({
    type: z.literal('adjust'),
    unit: Id,
    set: z
      .object({
        at: Square,
        facing: Facing,
        formation: Formation,
        health: z.int().min(0).max(1000),
        marks: Marks,
        condition: Condition,
        gone: Gone.nullable(),
        hidden: z.boolean(),
        cover: Cover.nullable(),
      })
      .partial(),
    reason,
  }),
  z.object({ type: z.literal('reinforce'), unit: SetupUnit, reason }),
  z.object({
    type: z.literal('addHero'),
    hero: NamedLeader,
    values: LeaderValues.partial().default({}),
    reason,
  }),
  z.object({
    type: z.literal('adjustLeader'),
    leader: Id,
    set: LeaderValues.extend({
      fallen: z.boolean(),
      hidden: z.boolean(),
      damageTaken: z.int().min(0).max(1000),
    }).partial(),
    reason,
  }),
])
export type GmMove = z.infer<typeof GmMove>

export const Move = z.discriminatedUnion('type', [
  RollMove,
  EndMove,
  StepInMove,
  HeroMove,
  ...GmMove.options,
  /** Given by whoever's turn it is. */
  z.object({ type: z.literal('order'), unit: Id, order: Order }),
  /** A readied unit acts, with no test and at no cost. */
  z.object({ type: z.literal('trigger'), unit: Id, order: Order }),
  /** Ends the heroes' actions (one hero's, if named), or gives up this turn's orders left. */
  z.object({ type: z.literal('pass'), hero: Id.optional() }),
  z.object({ type: z.literal('appoint'), leader: Id, role: Role }),
  z.object({ type: z.literal('playedByApp'), side: Side, value: z.boolean() }),
  /** The app decides and rolls, up to the GM's next decision. Any seed will do. */
  z.object({
    type: z.literal('playOn'),
    seed: z
      .int()
      .min(-(2 ** 31))
      .max(2 ** 32),
  }),
])
export type Move = z.infer<typeof Move>
