import { publicFigures, type PublicFigure } from '../encounter/figure'
import type { Value } from '../phrase'
import { effortsOf, fighterIn, present, profileInHand, standing, stands } from './fighters'
import { inOrder } from './order'
import { pairLines, type PairLine } from './pairView'
import { isStatic, tnOf } from './pools'
import type { Reach } from './profile'
import type { State } from './state'
import { phaseOf, type Phase } from './view'

export interface PublicFighter extends PublicFigure {
  stands: boolean
  static: boolean
  weapon: Value
  reach: Reach
  /** A player character's alone. */
  numbers: { efforts: number; tn: number; initiative: number | null } | null
}

export interface PublicView {
  round: number
  phase: Phase
  turn: string | null
  fighters: PublicFighter[]
  order: string[]
  pairs: Omit<PairLine, 'reach'>[]
}

export function publicView(state: State): PublicView {
  const seen = (id: string): boolean => !fighterIn(state, id).hidden
  const phase = phaseOf(state)
  const secretStare = state.stare && ![state.stare.challenger, state.stare.target].every(seen)
  return {
    round: state.round,
    phase: phase === 'stareDown' && secretStare ? 'initiative' : phase,
    turn: phase !== 'over' && state.turn !== null && seen(state.turn) ? state.turn : null,
    fighters: publicFigures(present(state)).map((figure) => {
      const fighter = fighterIn(state, figure.id)
      const { weapon, reach } = profileInHand(fighter)
      const initiative = typeof fighter.initiative === 'number' ? fighter.initiative : null
      const numbers = { efforts: effortsOf(fighter), tn: tnOf(fighter).total, initiative }
      return {
        ...figure,
        stands: stands(state, fighter),
        static: isStatic(state, fighter),
        weapon,
        reach,
        numbers: fighter.player ? numbers : null,
      }
    }),
    order:
      state.phase === 'strikes'
        ? inOrder(standing(state))
            .map(({ id }) => id)
            .filter(seen)
        : [],
    pairs: pairLines(state)
      .filter(({ between }) => between.every(seen))
      .map(({ between, distanceHeldBy, ignoring }) => ({ between, distanceHeldBy, ignoring })),
  }
}
