import { heading, told, type EncounterEvent } from '../encounter/event'
import { findById } from '../encounter/combatant'
import type { Step } from '../encounter/resolver'
import { phrase, type Phrase } from '../phrase'
import { fights, type FactionId, type Fighter } from './fighter'
import { initiativeStep } from './initiative'
import { factionName, type Exchange, type State } from './state'

export function roundName({ round }: Pick<State, 'round'>): Phrase {
  return phrase('usagi.round', { round })
}

export function factionsStanding({ factions, fighters }: State): FactionId[] {
  return factions
    .map(({ id }) => id)
    .filter((id) => fighters.some((one) => one.faction === id && fights(one)))
}

export function summaryOf({ ending, factions }: State): Phrase {
  return ending?.winner
    ? phrase('usagi.won', { faction: factionName(findById(factions, ending.winner)) })
    : phrase('usagi.noWinner')
}

/** True when the players know nothing of the winners. */
export function wonUnseen({ ending, fighters }: State): boolean {
  const winners = fighters.filter(({ faction }) => faction === ending?.winner)
  return winners.length > 0 && winners.every(({ hidden }) => hidden)
}

export function finish(before: State, winner: FactionId | null): Step<State> {
  const idle = { initiative: null, turn: null, exchanges: [], outrun: [], contested: false }
  const state = { ...before, ...idle, ending: { winner } }
  const event = told(summaryOf(state), { hidden: wonUnseen(state) })
  return { state, events: [{ ...event, tone: 'strong' }] }
}

function hasTurn(fighter: Fighter): boolean {
  return fights(fighter) && !fighter.acted && !fighter.reeling
}

/** US-4: faction by faction, and within each in the order in which its fighters entered. */
function nextFighter({ factions, fighters }: State): Fighter | undefined {
  for (const { id } of factions) {
    const next = fighters.find((one) => one.faction === id && hasTurn(one))
    if (next) return next
  }
  return undefined
}

/** Ruling: reeling ends with the round, and focus lasts until it is spent. */
function nextRound(before: State): Step<State> {
  const state = {
    ...before,
    round: before.round + 1,
    turn: null,
    initiative: { against: null, best: {} },
    fighters: before.fighters.map((one) => ({
      ...one,
      acted: false,
      guarded: false,
      reeling: false,
    })),
  }
  return { state, events: [heading(roundName(state))] }
}

/** One thing that happens by itself, or nothing when a choice or a roll is awaited. */
function onward(state: State): Step<State> | undefined {
  if (state.ending) return undefined
  const standing = factionsStanding(state)
  if (standing.length < 2) return finish(state, standing[0] ?? null)
  if (state.initiative) return initiativeStep(state)

  const quietly = (changes: Partial<State>): Step<State> => ({
    state: { ...state, ...changes },
    events: [],
  })
  const playable = ({ attacker, target }: Exchange): boolean =>
    [attacker, target].every((id) => fights(findById(state.fighters, id)))
  const active = state.fighters.find(({ id }) => id === state.turn)
  const [exchange, ...later] = state.exchanges
  if (exchange && !playable(exchange)) return quietly({ exchanges: later, contested: false })
  if (state.contested && !(active?.focused && hasTurn(active))) return quietly({ contested: false })
  if (exchange || (active && hasTurn(active))) return undefined
  if (state.outrun.length > 0) return quietly({ exchanges: state.outrun, outrun: [] })
  const next = nextFighter(state)
  return next ? quietly({ turn: next.id }) : nextRound(state)
}

/** Carries the fight on to the next thing that must be asked. */
export function settled(step: Step<State>): Step<State> {
  let { state } = step
  const events: EncounterEvent[] = [...step.events]
  for (let next = onward(state); next; next = onward(state)) {
    state = next.state
    events.push(...next.events)
  }
  return { ...step, state, events }
}
