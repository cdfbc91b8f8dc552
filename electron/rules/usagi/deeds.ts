import { told } from '../encounter/event'
import type { Step } from '../encounter/resolver'
import { phrase, type Phrase } from '../phrase'
import { refuse } from '../refusal'
import { attackEvent } from './blows'
import { clashOf } from './exchange'
import { fights, weaponOf, type Fighter } from './fighter'
import {
  activeOf,
  expectStage,
  inFight,
  stageOf,
  withFighter,
  type Exchange,
  type MoveOf,
  type State,
} from './state'

const UNTHROWN = { extra: null, best: null }

function declared(attacker: Fighter, target: Fighter, interrupts: boolean): Exchange {
  if (attacker === target) refuse('usagi.notOneself', { name: attacker.name })
  return {
    attacker: attacker.id,
    target: target.id,
    interrupts,
    defence: null,
    badPosition: false,
    attack: UNTHROWN,
    against: UNTHROWN,
  }
}

/** US-4: one attack on one's turn. */
export function attack(state: State, move: MoveOf<'attack'>): Step<State> {
  expectStage(state, 'turn')
  const [attacker, target] = [activeOf(state), inFight(state, move.target)]
  return {
    state: { ...state, exchanges: [declared(attacker, target, false)] },
    events: [attackEvent(attacker, target, 'attacks')],
  }
}

/** US-6 */
export function giveUpAttack(state: State): Step<State> {
  expectStage(state, 'turn')
  const active = activeOf(state)
  return {
    state: withFighter(state, active.id, { acted: true, focused: true }),
    events: [told(phrase('usagi.told.waits', { name: active.name }), active)],
  }
}

/** Ruling: getting up is done on one's own turn, and does not cost the attack. */
export function standUp(state: State): Step<State> {
  expectStage(state, 'turn')
  const active = activeOf(state)
  const { id, name, prone } = active
  if (!prone) refuse('usagi.notProne', { name })
  return {
    state: withFighter(state, id, { prone: false }),
    events: [told(phrase('usagi.told.standsUp', { name }), active)],
  }
}

export function focusLimits({ name, focused, reeling }: Fighter): Phrase[] {
  return [
    ...(focused ? [] : [phrase('usagi.limit.unfocused', { name })]),
    ...(reeling ? [phrase('usagi.limit.reeling', { name })] : []),
  ]
}

function spendFocus(state: State, fighter: Fighter): Omit<Step<State>, 'events'> {
  return { state: withFighter(state, fighter.id, { focused: false }), limits: focusLimits(fighter) }
}

function hasThrown({ attack: own, against }: Exchange): boolean {
  return own.best !== null || against.best !== null
}

/** Ruling: a turn can be interrupted until its first die falls; an interruption cannot be. */
export function canBeInterrupted(state: State): boolean {
  const [exchange] = state.exchanges
  return exchange ? !exchange.interrupts && !hasThrown(exchange) : stageOf(state) === 'turn'
}

/** US-6 */
export function interrupt(before: State, move: MoveOf<'interrupt'>): Step<State> {
  if (!canBeInterrupted(before)) refuse('play.outOfTurn')
  const [fighter, target] = [inFight(before, move.who), inFight(before, move.target)]
  const active = activeOf(before)
  if (fighter === active) refuse('usagi.ownTurn', { name: fighter.name })
  const { state, limits } = spendFocus(before, fighter)
  // The interruption may change what the other defender can do, so they choose again.
  const waiting = state.exchanges.map((exchange) => ({ ...exchange, defence: null }))
  const exchanges = [declared(fighter, target, true), ...waiting]
  return {
    state: { ...state, exchanges, contested: active.focused },
    events: [attackEvent(fighter, target, 'interrupts')],
    limits,
  }
}

/** US-6. Ruling: an interruption that is outrun is not lost, and follows the turn's attack. */
export function contest(before: State, { goFirst }: MoveOf<'contest'>): Step<State> {
  expectStage(before, 'contest')
  if (!goFirst) return { state: { ...before, contested: false }, events: [] }
  const active = activeOf(before)
  const { exchange, attacker } = clashOf(before)
  const state = {
    ...spendFocus(before, active).state,
    contested: false,
    exchanges: before.exchanges.slice(1),
    outrun: [...before.outrun, exchange],
  }
  const text = phrase('usagi.told.goesFirst', { name: active.name, other: attacker.name })
  return { state, events: [told(text, active, attacker)] }
}

export function canRally(fighter: Fighter, ally: Fighter): boolean {
  return ally !== fighter && ally.faction === fighter.faction && fights(ally) && !ally.focused
}

/** US-6 */
export function rally(before: State, move: MoveOf<'rally'>): Step<State> {
  const [fighter, ally] = [inFight(before, move.who), inFight(before, move.ally)]
  const names = { name: fighter.name, ally: ally.name }
  if (!canRally(fighter, ally)) refuse('usagi.cannotRally', names)
  const { state, limits } = spendFocus(before, fighter)
  const events = [told(phrase('usagi.told.rallies', names), fighter, ally)]
  return { state: withFighter(state, ally.id, { focused: true }), events, limits }
}

/** US-6. What the gift does is the GM's to say. */
export function callOnGift(state: State, { who, gift }: MoveOf<'gift'>): Step<State> {
  const fighter = inFight(state, who)
  const text = phrase('usagi.told.gift', { name: fighter.name, gift })
  return { ...spendFocus(state, fighter), events: [told(text, fighter)] }
}

/** A weapon cannot change under a defence that was chosen against it, or with it. */
export function canWield({ exchanges: [exchange] }: State, { id }: Fighter): boolean {
  return !exchange?.defence || (exchange.attacker !== id && exchange.target !== id)
}

export function wield(state: State, { who, weapon }: MoveOf<'wield'>): Step<State> {
  const fighter = inFight(state, who)
  if (!canWield(state, fighter)) refuse('play.outOfTurn')
  const deed = phrase('play.step.weapon', {
    name: fighter.name,
    weapon: weaponOf(fighter, weapon).name,
  })
  return {
    state: withFighter(state, who, { inHand: weapon }),
    events: [told(phrase('play.stepIn', { deed }), fighter)],
  }
}
