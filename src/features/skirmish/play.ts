import type { PlayMove } from '@backend/rules/skirmish/moves'

/** The seed stands for the dice, so each press draws its own. */
export function playMove(scope: PlayMove['scope'], target?: string): PlayMove {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1))
  return { type: 'play', scope, seed, target }
}
