import type { Term } from '../breakdown'
import { modifierTerms } from '../character/pipeline'
import { findById, type Side } from '../encounter/combatant'
import { phrase, type Phrase } from '../phrase'
import { disorganise } from './damage'
import { cheapest } from './grid'
import { change, changeLeader, tell, type Play } from './play'
import type { Role } from './setup'
import { rankTerm } from './sixes'
import { armyName, onField, type Leader, type State, type Turn } from './state'
import { abilityName } from './unitTypes'

export const NAMED_ROLLS = ['initiative', 'order', 'heroAttack'] as const

/** A samurai's modifiers count where they name the roll: +1k1 is +1D, and +1k0 is +1B. */
export function leaderTerms(
  state: State,
  leader: Leader,
  roll: (typeof NAMED_ROLLS)[number],
): Term[] {
  const ability = roll === 'heroAttack' ? 'fighting' : 'warfare'
  const samurai = state.combatants.find(({ id }) => id === leader.id)?.samurai
  return [
    rankTerm(abilityName(ability), leader[ability]),
    ...(samurai ? modifierTerms(samurai, [`roll:warfare.${roll}`]) : []),
  ]
}

export function isPlayer(state: State, leader: Leader): boolean {
  return state.combatants.some(({ id, player }) => player && id === leader.id)
}

export function leadersIn(state: State, side: Side, role: Role): Leader[] {
  return state.leaders.filter((one) => one.side === side && one.role === role && !one.fallen)
}

/** WA-4: one sub-commander for each two units. */
export function commandLimits(state: State, side: Side): Phrase[] {
  const most = Math.floor(
    state.units.filter((unit) => unit.side === side && onField(unit)).length / 2,
  )
  if (leadersIn(state, side, 'subCommander').length <= most) return []
  return [phrase('warfare.limit.subCommanders', { army: armyName(state, side), most })]
}

/** WA-4, WA-5: who gives this round's orders, and how many each. */
export function turnsOf(state: State, side: Side): Turn[] {
  const [commander] = leadersIn(state, side, 'commander')
  if (!commander) return [{ side, leader: null, initiative: 0, ordersLeft: 1 }]
  const orders = Math.max(1, commander.warfare + state.armies[side].bonusOrders)
  return [commander, ...leadersIn(state, side, 'subCommander')].map((leader) => ({
    side,
    leader: leader.id,
    initiative: null,
    ordersLeft: leader === commander ? orders : 1,
  }))
}

/** Whoever stops commanding loses the orders that they had left. */
function dropTurn(play: Play, id: string): void {
  const { turns, tasks } = play.state
  change(play, {
    turns: turns.map((turn) =>
      turn.leader === id ? { ...turn, initiative: turn.initiative ?? 0, ordersLeft: 0 } : turn,
    ),
    tasks: tasks.filter((task) => task.kind !== 'order' || task.leader !== id),
  })
}

/** WA-4: a sub-commander steps up, or else the army falls into disorder. */
function succeed(play: Play, side: Side): void {
  const heir = cheapest(leadersIn(play.state, side, 'subCommander'), ({ status }) => -status)
  if (heir) {
    changeLeader(play, heir.id, { role: 'commander' })
    return tell(play, 'role.commander', [heir])
  }
  tell(play, 'leaderless', [{ name: armyName(play.state, side), hidden: false }])
  for (const unit of play.state.units) {
    if (unit.side === side && onField(unit) && unit.condition === 'ready')
      disorganise(play, unit.id)
  }
}

export function fall(play: Play, id: string): void {
  const leader = findById(play.state.leaders, id)
  if (leader.fallen) return
  changeLeader(play, id, { fallen: true, role: 'hero', attachedTo: null, actionsLeft: 0 })
  dropTurn(play, id)
  tell(play, 'falls', [leader])
  if (leader.role === 'commander') succeed(play, leader.side)
}

export const HERO_ACTIONS = 5

/** Taking, yielding or giving up command. A commander who is replaced takes the other's place. */
export function appoint(play: Play, id: string, role: Role): void {
  const leader = findById(play.state.leaders, id)
  if (leader.role === role) return
  if (leader.fallen) play.limits.push(phrase('warfare.limit.fallen', { name: leader.name }))
  const [replaced] = role === 'commander' ? leadersIn(play.state, leader.side, role) : []
  const actionsLeft = role === 'hero' ? HERO_ACTIONS : 0
  if (replaced) {
    changeLeader(play, replaced.id, { role: leader.role })
    const turns = play.state.turns.map((turn) => {
      if (turn.leader === replaced.id) return { ...turn, leader: id }
      return turn.leader === id ? { ...turn, leader: replaced.id } : turn
    })
    change(play, { turns })
  }
  tell(play, `role.${role}`, [leader])
  if (role === 'hero') dropTurn(play, id)
  if (leader.role === 'commander') succeed(play, leader.side)
  changeLeader(play, id, { role, actionsLeft, fallen: false, attachedTo: null })
  if (role === 'subCommander') play.limits.push(...commandLimits(play.state, leader.side))
}
