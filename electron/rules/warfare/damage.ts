import { changeLeader, changeUnit, doNext, tell, type Play } from './play'
import { heroWith, onField, statsOf, unitOf, type Unit } from './state'
import { rankOf } from './unitValues'

const NO_ORDER = { standing: null, guard: null, enveloping: null } satisfies Partial<Unit>

/** Frees its heroes, and its square. */
export function takeOffField(play: Play, id: string, how: Partial<Unit>): void {
  changeUnit(play, id, { ...NO_ORDER, ...how })
  const unit = unitOf(play.state, id)
  for (let hero = heroWith(play.state, unit); hero; hero = heroWith(play.state, unit)) {
    changeLeader(play, hero.id, { attachedTo: null })
  }
}

function destroy(play: Play, unit: Unit): void {
  takeOffField(play, unit.id, { condition: 'destroyed', health: 0 })
  tell(play, 'destroyed', [unit])
}

/** WA-11. A unit that is already disorganised takes one more mark. */
export function disorganise(play: Play, id: string): void {
  const unit = unitOf(play.state, id)
  const marks = unit.marks + 1
  const condition = unit.condition === 'routed' ? 'routed' : 'disorganised'
  changeUnit(play, id, { condition, health: 0, marks })
  if (marks > rankOf(unit.values, 'endurance')) destroy(play, unit)
  else tell(play, 'disorganised', [unit], { count: marks })
}

export function rout(play: Play, id: string): void {
  changeUnit(play, id, { ...NO_ORDER, condition: 'routed', health: 0, movesAway: 0 })
  tell(play, 'routed', [unitOf(play.state, id)])
  doNext(play, { kind: 'march', unit: id, how: 'bolt' })
}

/** WA-11: one blow, after armour. */
export function harm(play: Play, id: string, damage: number): void {
  const unit = unitOf(play.state, id)
  if (damage <= 0 || !onField(unit)) return
  const crushing = damage >= 2 * statsOf(play.state, unit).health.total
  if (crushing || unit.condition === 'routed') destroy(play, unit)
  else if (unit.condition === 'disorganised') rout(play, id)
  else if (damage >= unit.health) disorganise(play, id)
  else changeUnit(play, id, { health: unit.health - damage })
}

export function organize(play: Play, unit: Unit): void {
  const health = Math.max(unit.health, Math.ceil(statsOf(play.state, unit).health.total / 2))
  changeUnit(play, unit.id, { condition: 'ready', health })
  tell(play, 'organized', [unit])
}

export function rally(play: Play, unit: Unit): void {
  if (unit.condition !== 'routed') return
  changeUnit(play, unit.id, { condition: 'disorganised', movesAway: 0 })
  tell(play, 'rallied', [unit])
}

export function heal(play: Play, unit: Unit, amount: number): void {
  const health = Math.min(statsOf(play.state, unit).health.total, unit.health + amount)
  changeUnit(play, unit.id, {
    health,
    condition: unit.condition === 'disorganised' ? 'ready' : unit.condition,
  })
  tell(play, 'healed', [unit])
}
