import { opponentsOf } from './engagements'
import { standing } from './fighters'
import type { Fighter, State } from './state'

const LAST = Number.MIN_SAFE_INTEGER / 2

function score({ initiative }: Fighter): number {
  return typeof initiative === 'number' ? initiative : LAST
}

/** ES-6, ES-8: the static come last. The sort is stable, so full ties keep the order of entry. */
export function inOrder(fighters: readonly Fighter[]): Fighter[] {
  return fighters.toSorted(
    (a, b) => score(b) - score(a) || b.samurai.traits.reflexes - a.samurai.traits.reflexes,
  )
}

export function declarationOrder(state: State): Fighter[] {
  return inOrder(standing(state)).reverse()
}

/** ES-8: whether the fighter's initiative beats that of all their opponents. */
export function leads(state: State, fighter: Fighter): boolean {
  if (state.phase !== 'strikes' || typeof fighter.initiative !== 'number') return false
  const ids = [fighter, ...opponentsOf(state, fighter)].map(({ id }) => id)
  return inOrder(state.fighters.filter(({ id }) => ids.includes(id)))[0]?.id === fighter.id
}

export function mayDropEfforts(state: State, fighter: Fighter): boolean {
  if (!fighter.efforts || fighter.attacked.length > 0 || fighter.turnOver) return false
  return leads(state, fighter)
}
