import { z } from 'zod'
import { CombatantId } from '../encounter/combatant'
import { EndMove, OptionMove, RollMove } from '../encounter/moves'
import { StepInMove } from '../encounter/stepIn'
import { Attitude, CenterUse, Count, Disadvantages, Intent, Plan } from './state'

const who = CombatantId
const target = CombatantId

export const Move = z.discriminatedUnion('type', [
  RollMove,
  OptionMove,
  EndMove,
  StepInMove,
  /** Goes on when no roll is asked, or ends the current turn. */
  z.object({ type: z.literal('next') }),
  z.object({ type: z.literal('efforts'), who, count: Count, once: z.boolean().optional() }),
  /** `count` is the number given up this round, in all. */
  z.object({ type: z.literal('dropEfforts'), who, count: Count }),
  z.object({ type: z.literal('plan'), who, target, plan: Plan.partial() }),
  z.object({ type: z.literal('intent'), who, intent: Intent }),
  /** Replaces the list of those that the GM has picked. */
  z.object({ type: z.literal('disadvantages'), who, disadvantages: Disadvantages }),
  z.object({ type: z.literal('center'), who, use: CenterUse }),
  /** `weapon` is the key of one that is carried; null for bare hands. */
  z.object({ type: z.literal('draw'), who, weapon: z.string().max(200).nullable() }),
  z.object({ type: z.literal('fightOn'), who }),
  z.object({ type: z.literal('engage'), who, target, engaged: z.boolean() }),
  z.object({ type: z.literal('ignore'), who, target, ignored: z.boolean() }),
  z.object({ type: z.literal('mainOpponent'), who, target }),
  /** `who` holds the distance against `target`. */
  z.object({ type: z.literal('distance'), who, target, slightReach: z.boolean().optional() }),
  /** `attitude` is the target's. */
  z.object({ type: z.literal('stareDown'), who, target, attitude: Attitude }),
  z.object({ type: z.literal('autoEngage'), on: z.boolean() }),
])
export type Move = z.infer<typeof Move>

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>
