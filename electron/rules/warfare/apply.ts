import { seededDice, type Dice } from '../dice/dice'
import { Side } from '../encounter/combatant'
import { rollEvent } from '../encounter/event'
import { rollMove, type EndMove, type RollMove } from '../encounter/moves'
import { refuse } from '../refusal'
import { carryOut } from './carryOut'
import { appoint } from './command'
import { stepInOnField, stepInOnSamurai } from './gmMoves'
import { canAct, doDeed } from './heroes'
import type { Move } from './moves'
import { broken, orderLimits, present } from './orderLimits'
import type { Order } from './orders'
import { change, changeLeader, doNext, tell, type Pending, type Play } from './play'
import { currentTurn, pendingRolls } from './prompt'
import { advance, endBattle, judge } from './round'
import { armyName, type Leader, type State } from './state'
import { suggestedDeed, suggestedOrder } from './tactics'

/** What a readied unit can do unbidden. */
const HELD_ACTIONS = ['attack', 'charge', 'move', 'withdraw', 'defend']

function asked(state: State, key: string): Pending {
  for (const pending of pendingRolls(state)) if (pending.roll.key === key) return pending
  return refuse('play.notAsked')
}

function roll(play: Play, { key, rolled }: RollMove): void {
  const pending = asked(play.state, key)
  const seed = [rolled.total, ...rolled.dice].reduce(
    (mixed, face) => (Math.imul(mixed, 31) + face + 1) | 0,
    play.state.seed,
  )
  change(play, { tasks: play.state.tasks.slice(1), seed })
  play.events.push(rollEvent(pending.roll, rolled))
  pending.settle(play, rolled)
}

function spendOrders(play: Play, count: number): void {
  const { turns, turn } = play.state
  change(play, {
    turns: turns.map((one, index) =>
      index === turn ? { ...one, ordersLeft: one.ordersLeft - count } : one,
    ),
    turn: (turn + 1) % turns.length,
  })
}

function giveOrder(play: Play, id: string, order: Order): void {
  const { state } = play
  const { side, leader } = currentTurn(state) ?? refuse('play.outOfTurn')
  const unit = present(state, id)
  if (unit.side !== side) refuse('play.notTheirTurn', { name: armyName(state, unit.side) })
  play.limits.push(...orderLimits(state, unit, order))
  spendOrders(play, 1)
  doNext(play, { kind: 'order', leader, unit: id, order })
}

function trigger(play: Play, id: string, order: Order): void {
  const unit = present(play.state, id)
  play.limits.push(
    ...broken(unit.standing?.kind !== 'ready', 'notReadied', unit),
    ...broken(!HELD_ACTIONS.includes(order.kind), 'notHeld', unit),
    ...orderLimits(play.state, unit, order),
  )
  tell(play, 'triggered', [unit])
  carryOut(play, id, order, 1)
}

function pass(play: Play, hero: string | undefined): void {
  const { state } = play
  if (state.phase === 'heroes' && state.tasks.length === 0) {
    return hero ? changeLeader(play, hero, { actionsLeft: 0 }) : change(play, { phase: 'orders' })
  }
  spendOrders(play, (hero ? undefined : currentTurn(state))?.ordersLeft ?? refuse('play.outOfTurn'))
}

/** Ending once goes on to the survivors; ending again leaves those not yet thrown for unchanged. */
function end(play: Play, { winner }: EndMove): void {
  const named = Side.nullish().safeParse(winner)
  if (!named.success) refuse('play.nobody', { id: winner ?? '' })
  const { state } = play
  if (state.phase === 'survivors')
    change(play, { phase: 'over', winner: named.data === undefined ? state.winner : named.data })
  else endBattle(play, named.data === undefined ? judge(state) : named.data)
}

/** The heroes of an army that the app plays go first. */
function nextHero(state: State): Leader | undefined {
  const able = state.phase === 'heroes' ? state.leaders.filter(canAct) : []
  return able.find(({ side }) => state.armies[side].playedByApp) ?? able[0]
}

export function autoMove(state: State, dice: Dice): Move {
  const pending = pendingRolls(state).next().value
  if (pending) return rollMove(pending.roll, dice)
  const hero = nextHero(state)
  if (hero) return suggestedDeed(state, hero.id) ?? { type: 'pass', hero: hero.id }
  const suggested = suggestedOrder(state, currentTurn(state) ?? refuse('play.nothingToDo'))
  return suggested ? { type: 'order', ...suggested } : { type: 'pass' }
}

function isForTheApp(state: State): boolean {
  const side = (currentTurn(state) ?? nextHero(state))?.side
  return state.tasks.length > 0 || (side !== undefined && state.armies[side].playedByApp)
}

function playOn(play: Play, seed: number): void {
  const dice = seededDice(seed)
  do playMove(play, autoMove(play.state, dice))
  while (isForTheApp(play.state))
}

function dispatch(play: Play, move: Move): void {
  const { phase, armies } = play.state
  const afterBattle = ['roll', 'end', 'playOn', 'stepIn'].includes(move.type)
  if (phase === 'over' || (phase === 'survivors' && !afterBattle)) refuse('play.over')
  switch (move.type) {
    case 'roll':
      return roll(play, move)
    case 'order':
      return giveOrder(play, move.unit, move.order)
    case 'trigger':
      return trigger(play, move.unit, move.order)
    case 'pass':
      return pass(play, move.hero)
    case 'hero':
      return doDeed(play, move)
    case 'appoint':
      return appoint(play, move.leader, move.role)
    case 'playedByApp':
      return change(play, {
        armies: { ...armies, [move.side]: { ...armies[move.side], playedByApp: move.value } },
      })
    case 'playOn':
      return playOn(play, move.seed)
    case 'end':
      return end(play, move)
    case 'stepIn':
      return stepInOnSamurai(play, move)
    default:
      return stepInOnField(play, move)
  }
}

export function playMove(play: Play, move: Move): void {
  dispatch(play, move)
  advance(play)
}
