import type { Dice } from '../dice/dice'
import { refuse } from '../refusal'
import type { Outcome } from './outcome'
import type { Resolver } from './resolver'

const MOST_MOVES = 200_000

/** Plays to the end with `autoMove`. */
export function playOut<State, Move>(
  resolver: Pick<Resolver<unknown, State, Move>, 'apply' | 'autoMove' | 'shortcut' | 'outcome'>,
  from: State,
  dice: Dice,
): { outcome: Outcome; moves: number } {
  let state = from
  for (let moves = 0; moves < MOST_MOVES;) {
    const outcome = resolver.outcome(state)
    if (outcome) return { outcome, moves }
    const quick = resolver.shortcut?.(state, dice)
    state = (quick ?? resolver.apply(state, resolver.autoMove(state, dice))).state
    moves += quick?.moves ?? 1
  }
  return refuse('play.endless', { most: MOST_MOVES })
}
