import { tasksOf } from './carryOut'
import { cheapest } from './grid'
import type { Order } from './orders'
import { doNext, type Play } from './play'
import { contactsOf, rangeBetween, rangeWith } from './position'
import { allowance } from './reach'
import { enemiesOf, findLeader, unitOf, type State, type Unit } from './state'

/** A unit goes on against its target, or else the nearest enemy that it can see and hit. */
export function standingAttack(state: State, unit: Unit): Order | undefined {
  const { standing } = unit
  if (standing?.kind !== 'attack' || unit.formation === 'tortoise') return undefined
  const hero = findLeader(state, standing.target)
  if (hero && !hero.fallen && hero.exposedTo.includes(unit.id)) return standing

  const contacts = contactsOf(state, unit)
  const shoots = standing.with === 'marksmanship'
  const range = rangeWith(state, unit, 'marksmanship')
  const within = shoots
    ? enemiesOf(state, unit).filter((enemy) => !enemy.hidden && rangeBetween(unit, enemy) <= range)
    : contacts
  if (within.some(({ id }) => id === standing.target)) return standing
  const target = cheapest(within, (enemy) => rangeBetween(unit, enemy))
  return target && { kind: 'attack', target: target.id, with: standing.with }
}

/** WA-5. A routed unit runs on. */
export function followStanding(play: Play, id: string): void {
  const { state } = play
  const unit = unitOf(state, id)
  if (unit.acted) return
  if (unit.condition === 'routed') return doNext(play, { kind: 'march', unit: id, how: 'leave' })
  const order = unit.standing?.kind === 'attack' ? standingAttack(state, unit) : unit.standing
  if (!order) return
  if (order.kind === 'withdraw') {
    if (allowance(state, unit, 1) > 0) doNext(play, ...tasksOf(state, unit, { kind: 'withdraw' }))
  } else doNext(play, ...tasksOf(state, unit, order))
}
