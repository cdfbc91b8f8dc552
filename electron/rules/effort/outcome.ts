import { woundLimits } from '../character/wounds'
import { plainCombatant, SIDES, type Side } from '../encounter/combatant'
import { fateOf, sheetChanges, type Outcome } from '../encounter/outcome'
import { phrase, type Phrase, type Value } from '../phrase'
import { stands } from './fighters'
import type { State } from './state'

/** Null while both sides have someone standing and the GM lets them fight. */
export function endingOf(state: State): { winner: Side | null } | null {
  if (state.stopped) return state.stopped
  const left = SIDES.filter((side) =>
    state.fighters.some((fighter) => fighter.side === side && stands(state, fighter)),
  )
  return left.length === 2 ? null : { winner: left[0] ?? null }
}

/** The share of their wound tracks that a side has lost in this fight; all of it for the fallen. */
function lossOf(state: State, side: Side): number {
  const shares = state.fighters
    .filter((fighter) => fighter.side === side)
    .map((fighter) => {
      if (!stands(state, fighter)) return 1
      const harm = Math.max(0, fighter.samurai.wounds - fighter.before.wounds)
      return harm / Math.max(1, ...woundLimits(fighter.samurai))
    })
  return shares.reduce((sum, share) => sum + share, 0) / shares.length
}

export function sideAhead(state: State): Side | null {
  const lead = lossOf(state, 'b') - lossOf(state, 'a')
  if (lead === 0) return null
  return lead > 0 ? 'a' : 'b'
}

export function sideName(state: State, side: Side): Value {
  const seen = state.fighters.filter((fighter) => fighter.side === side && !fighter.hidden)
  if (!seen[0]) return phrase(`effort.side.${side}`)
  const { name } = seen[0].samurai
  return seen.length === 1 ? name : phrase('effort.side.of', { name })
}

export function summaryOf(state: State, winner: Side | null): Phrase {
  return winner
    ? phrase('effort.end.won', { side: sideName(state, winner), round: state.round })
    : phrase('effort.end.draw', { round: state.round })
}

export function outcome(state: State): Outcome | undefined {
  const ending = endingOf(state)
  if (!ending) return undefined
  return {
    summary: summaryOf(state, ending.winner),
    winner: ending.winner,
    sides: SIDES.map((id) => ({ id, name: sideName(state, id) })),
    rounds: state.round,
    fates: state.fighters.map(fateOf),
    combatants: state.fighters.map(plainCombatant),
    changes: state.fighters.flatMap(sheetChanges),
  }
}
