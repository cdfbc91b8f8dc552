import { z } from 'zod'
import { Facing, Square } from './grid'
import { Id, Order, OrderKind, Stated, Weapon } from './orders'

/** An order, or the free attack on a unit that slips an envelopment. */
export const Manner = z.enum([...OrderKind.options, 'parting'])
export type Manner = z.infer<typeof Manner>

export const Strike = z.object({
  kind: z.literal('strike'),
  unit: Id,
  target: Id,
  with: Weapon,
  manner: Manner,
  position: Stated.optional(),
  /** Its share of the dice, in a split attack. */
  share: z.int().optional(),
  /** The attacks already made, in a trample. */
  earlier: z.int().optional(),
})
export type Strike = z.infer<typeof Strike>

export const OrderTest = z.object({
  kind: z.literal('order'),
  /** Null in an army that nobody commands. */
  leader: Id.nullable(),
  unit: Id,
  order: Order,
  /** In a pincer, whether the first unit obeyed: the test is then its partner's. */
  firstObeyed: z.boolean().optional(),
})
export type OrderTest = z.infer<typeof OrderTest>

export const UnitTest = z.object({
  kind: z.literal('test'),
  unit: Id,
  order: Order,
  /** In a hammer and anvil, the enemy's total, which is thrown first. */
  resisted: z.int().optional(),
})
export type UnitTest = z.infer<typeof UnitTest>

export const HeroTest = z.object({
  kind: z.literal('hero'),
  hero: Id,
  deed: z.enum(['attack', 'rally', 'organize']),
  unit: Id,
})
export type HeroTest = z.infer<typeof HeroTest>

export const March = z.object({
  kind: z.literal('march'),
  unit: Id,
  /** `bolt` is a rout's first flight; `leave`, the move that a unit makes off the field. */
  how: z.enum(['go', 'fallBack', 'bolt', 'leave']),
  to: Square.optional(),
  facing: Facing.optional(),
  /** The enemy that it falls back from. */
  from: Id.optional(),
})
export type March = z.infer<typeof March>

/** What is left to settle of an order, first to last. */
export const Task = z.discriminatedUnion('kind', [
  OrderTest,
  Strike,
  UnitTest,
  HeroTest,
  March,
  z.object({ kind: z.literal('standing'), unit: Id }),
])
export type Task = z.infer<typeof Task>
