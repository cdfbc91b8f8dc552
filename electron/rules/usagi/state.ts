import { z } from 'zod'
import { CombatantId, findById, updateById } from '../encounter/combatant'
import { EndMove, OptionMove, RollMove } from '../encounter/moves'
import { phrase, type Value } from '../phrase'
import { refuse } from '../refusal'
import { Conditions, Entrant, FactionId, Fighter, fights, Hits, HitsToFall } from './fighter'
import { HIGHEST_FACE, MOST_DICE, Size } from './hand'
import { USUAL_DIFFICULTY } from './opposition'

export const MOST_FIGHTERS = 100

const Faction = z.object({ id: FactionId, name: z.string().trim().max(200).default('') })
export type Faction = z.infer<typeof Faction>
const Factions = z.array(Faction).min(2).max(FactionId.options.length)
const Difficulty = z.string().trim().max(200)
const Face = z.int().min(1).max(HIGHEST_FACE)

export const Setup = z.object({
  /** US-4: in the order in which they act, the one that started the fight first. */
  factions: Factions.default([
    { id: 'a', name: '' },
    { id: 'b', name: '' },
  ]),
  fighters: z.array(Entrant).max(MOST_FIGHTERS).default([]),
  /** Of initiative, as the GM writes it: `2d6`, `5 3`. */
  difficulty: Difficulty.default(USUAL_DIFFICULTY),
  unsteady: z.boolean().default(false),
})
export type Setup = z.infer<typeof Setup>

export const DEFENCES = ['counter', 'parry', 'dodge'] as const
export type Defence = (typeof DEFENCES)[number]

const Throw = z.object({ extra: Size.nullable(), best: Face.nullable() })

const Exchange = z.object({
  attacker: CombatantId,
  target: CombatantId,
  /** Paid for with focus, during another's turn. */
  interrupts: z.boolean(),
  defence: z.enum(DEFENCES).nullable(),
  /** The GM's call, for a defender who is not prone. */
  badPosition: z.boolean(),
  attack: Throw,
  against: Throw,
})
export type Exchange = z.infer<typeof Exchange>

export const State = z.object({
  factions: Factions,
  fighters: z.array(Fighter).max(MOST_FIGHTERS),
  difficulty: Difficulty,
  unsteady: z.boolean(),
  round: z.int().min(1),
  /** While it is being rolled: the difficulty's dice, and each fighter's best die. */
  initiative: z
    .object({
      against: z.array(Face).max(MOST_DICE).nullable(),
      best: z.record(z.string(), Face),
    })
    .nullable(),
  turn: CombatantId.nullable(),
  /** The attacks that are declared, in the order in which they will be played. */
  exchanges: z.array(Exchange),
  /** The first exchange interrupts someone who may still spend their focus to go first. */
  contested: z.boolean(),
  /** Interruptions that were outrun, and follow the turn's own attack. */
  outrun: z.array(Exchange),
  ending: z.object({ winner: FactionId.nullable() }).nullable(),
})
export type State = z.infer<typeof State>

const who = CombatantId
const reason = z.string().max(500).default('')

export const Move = z.discriminatedUnion('type', [
  RollMove,
  OptionMove,
  EndMove,
  z.object({ type: z.literal('attack'), target: who }),
  z.object({ type: z.literal('focus') }),
  z.object({ type: z.literal('standUp') }),
  z.object({ type: z.literal('interrupt'), who, target: who }),
  z.object({ type: z.literal('contest'), goFirst: z.boolean() }),
  z.object({ type: z.literal('rally'), who, ally: who }),
  z.object({ type: z.literal('gift'), who, gift: z.string().trim().min(1).max(200) }),
  z.object({ type: z.literal('defend'), defence: z.enum(DEFENCES) }),
  z.object({ type: z.literal('tie'), retreats: z.enum(['attacker', 'defender', 'nobody']) }),
  z.object({ type: z.literal('wield'), who, weapon: z.int().min(0) }),
  z.object({
    type: z.literal('adjust'),
    who,
    reason,
    changes: z
      .strictObject({
        hits: Hits,
        hitsToFall: HitsToFall,
        focused: z.boolean(),
        reeling: z.boolean(),
        prone: z.boolean(),
        hidden: z.boolean(),
        conditions: Conditions,
      })
      .partial(),
  }),
  z.object({ type: z.literal('join'), fighters: z.array(Entrant).min(1).max(MOST_FIGHTERS) }),
  z.object({ type: z.literal('leave'), who }),
  z.object({ type: z.literal('ground'), unsteady: z.boolean() }),
  z.object({ type: z.literal('difficulty'), difficulty: Difficulty }),
])
export type Move = z.infer<typeof Move>
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>

export type Stage = 'initiative' | 'turn' | 'contest' | 'defence' | 'dice' | 'tie' | 'over'

export function stageOf({ ending, initiative, contested, exchanges: [exchange] }: State): Stage {
  if (ending) return 'over'
  if (initiative) return 'initiative'
  if (!exchange) return 'turn'
  if (contested) return 'contest'
  if (!exchange.defence) return 'defence'
  return exchange.attack.best === null || exchange.against.best === null ? 'dice' : 'tie'
}

export function expectStage(state: State, stage: Stage): void {
  if (stageOf(state) !== stage) refuse('play.outOfTurn')
}

export function factionName({ id, name }: Faction): Value {
  return name || phrase('usagi.faction', { letter: id.toUpperCase() })
}

export function activeOf({ fighters, turn }: State): Fighter {
  return findById(fighters, turn ?? refuse('play.outOfTurn'))
}

/** Someone who can still strike or be struck. */
export function inFight({ fighters }: State, id: string): Fighter {
  const fighter = findById(fighters, id)
  return fights(fighter) ? fighter : refuse('usagi.outOfFight', { name: fighter.name })
}

export function enemiesOf({ fighters }: State, { faction }: Fighter): Fighter[] {
  return fighters.filter((other) => other.faction !== faction && fights(other))
}

export function withFighter(state: State, id: string, changes: Partial<Fighter>): State {
  return { ...state, fighters: updateById(state.fighters, id, (one) => ({ ...one, ...changes })) }
}
