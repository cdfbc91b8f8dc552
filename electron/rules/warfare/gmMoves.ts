import { woundLevel } from '../character/wounds'
import { findById } from '../encounter/combatant'
import { told } from '../encounter/event'
import { alterCombatant, stepInEvent, type StepInMove } from '../encounter/stepIn'
import { phrase, type Value } from '../phrase'
import { fall } from './command'
import { harm, heal, takeOffField } from './damage'
import type { GmMove } from './moves'
import { checkSquare, present } from './orderLimits'
import { change, changeLeader, changeUnit, type Play } from './play'
import { addLeader, addSamurai, addUnit } from './start'
import { onField, statsOf, unitOf } from './state'

function note(
  play: Play,
  key: string,
  who: { name: Value; hidden: boolean },
  reason: string,
  count = 0,
): void {
  const values = { deed: phrase(`warfare.gm.${key}`, { name: who.name, count }), reason }
  play.events.push(
    told(reason ? phrase('play.stepInWhy', values) : phrase('play.stepIn', values), who),
  )
}

/** Without the keys that are there but say nothing. */
function overlaid<T extends object>(base: T, set: Partial<T>): T {
  return {
    ...base,
    ...Object.fromEntries(Object.entries(set).filter(([, value]) => value !== undefined)),
  }
}

function adjust(play: Play, { unit: id, set, reason }: Extract<GmMove, { type: 'adjust' }>): void {
  const { state } = play
  const before = unitOf(state, id)
  const unit = overlaid(before, set)
  if (unit.at && onField(unit)) checkSquare(state, unit, unit.at)
  const spent = unit.condition === 'ready' ? 'disorganised' : unit.condition
  const mended = unit.condition === 'disorganised' ? 'ready' : unit.condition
  const followsHealth = set.condition === undefined && set.health !== undefined
  if (followsHealth) unit.condition = unit.health === 0 ? spent : mended
  unit.health =
    unit.condition === 'ready'
      ? Math.max(1, Math.min(unit.health, statsOf(state, unit).health.total))
      : 0
  changeUnit(play, id, unit)
  if (!onField(unit)) takeOffField(play, id, {})
  note(play, 'adjust', unit, reason)
}

export function stepInOnField(play: Play, move: GmMove): void {
  const { reason } = move
  switch (move.type) {
    case 'damage': {
      const unit = move.amount < 0 ? present(play.state, move.unit) : unitOf(play.state, move.unit)
      note(play, move.amount < 0 ? 'adjust' : 'damage', unit, reason, move.amount)
      return move.amount < 0 ? heal(play, unit, -move.amount) : harm(play, unit.id, move.amount)
    }
    case 'adjust':
      return adjust(play, move)
    case 'reinforce':
      addUnit(play, move.unit)
      return note(play, 'joins', unitOf(play.state, move.unit.id), reason)
    case 'addHero':
      addLeader(play, move.hero, move.values)
      return note(play, 'joins', findById(play.state.leaders, move.hero.id), reason)
    case 'adjustLeader': {
      const before = findById(play.state.leaders, move.leader)
      const leader = overlaid(before, move.set)
      changeLeader(play, leader.id, { ...leader, fallen: before.fallen && leader.fallen })
      note(play, 'adjust', leader, reason)
      if (leader.fallen) fall(play, leader.id)
    }
  }
}

/** A samurai who is out, dead or taken away falls. */
export function stepInOnSamurai(play: Play, move: StepInMove): void {
  const { step, reason } = move
  if (step.kind === 'add') {
    addSamurai(play, step.combatant)
    play.events.push(stepInEvent(move, step.combatant))
  } else if (step.kind === 'remove') {
    play.events.push(stepInEvent(move, findById(play.state.combatants, step.who)))
    fall(play, step.who)
  } else {
    const { combatants, events } = alterCombatant(play.state.combatants, step, reason)
    const { hidden, samurai } = findById(combatants, step.who)
    change(play, { combatants })
    changeLeader(play, step.who, { hidden })
    play.events.push(...events)
    if (['out', 'dead'].includes(woundLevel(samurai))) fall(play, step.who)
  }
}
