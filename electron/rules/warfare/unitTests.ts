import type { Term } from '../breakdown'
import type { AskedRoll } from '../encounter/prompt'
import { phrase } from '../phrase'
import { abilityTerms } from './attack'
import { melee } from './carryOut'
import { METRES_A_SQUARE } from './grid'
import { breachKey, groundAt, isFreeFor } from './ground'
import { push } from './march'
import { orderName, type Order } from './orders'
import { change, changeUnit, doNext, tell, type Pending, type Play } from './play'
import { coverOf, inContact } from './position'
import { cupOfSixes, degreesOf, diceTerm } from './sixes'
import { findUnit, statsOf, unitOf, type State, type Unit } from './state'
import type { UnitTest } from './tasks'
import { abilityName, type Ability } from './unitTypes'

const SAP_DIFFICULTY = 12

function testOf(
  state: State,
  unit: Unit,
  order: Order,
  ability: Ability,
  tn?: number,
  more: Term[] = [],
): AskedRoll {
  return {
    key: order.kind,
    who: unit.name,
    label: phrase('warfare.roll.test', { order: orderName(order), ability: abilityName(ability) }),
    cup: cupOfSixes([...abilityTerms(unit, ability), ...more]),
    tn,
    player: state.armies[unit.side].player,
    secret: unit.hidden,
  }
}

function defend(state: State, unit: Unit, order: Order): Pending {
  const shields = diceTerm(phrase('warfare.term.shields'), Number(unit.values.shields))
  return {
    roll: testOf(state, unit, order, 'agility', undefined, shields),
    settle: (play, { total }) => {
      changeUnit(play, unit.id, { guard: total })
      tell(play, 'defends', [unit])
    },
  }
}

function scaleWalls(state: State, unit: Unit, order: Order): Pending {
  const { to } = order
  return {
    roll: testOf(state, unit, order, 'athletics', state.wallDifficulty),
    settle: (play, { total }) => {
      const blocked = state.map !== null && !(to && isFreeFor(state, unit, to))
      if (total < state.wallDifficulty || blocked) return tell(play, 'slips', [unit])
      changeUnit(play, unit.id, { standing: null, overTheWalls: !state.map })
      tell(play, 'climbs', [unit])
      if (state.map) doNext(play, { kind: 'march', unit: unit.id, how: 'go', to })
    },
  }
}

function breach(play: Play, { to, target }: Order, degrees: number): number {
  const { state } = play
  if (state.map && to) {
    const key = breachKey(to)
    change(play, { breaches: { ...state.breaches, [key]: (state.breaches[key] ?? 0) + degrees } })
    return groundAt(play.state, to)?.cover ?? 0
  }
  const sheltered = unitOf(state, target)
  const cover = Math.max(0, coverOf(state, sheltered) - degrees)
  changeUnit(play, sheltered.id, { cover })
  return cover
}

function sap(state: State, unit: Unit, order: Order): Pending {
  return {
    roll: testOf(state, unit, order, 'warfare', SAP_DIFFICULTY),
    settle: (play, { total }) => {
      const degrees = degreesOf(total, SAP_DIFFICULTY)
      if (degrees === 0) tell(play, 'sapsInVain', [unit])
      else tell(play, 'saps', [unit], { cover: breach(play, order, degrees) })
    },
  }
}

/** A contest of Athletics, in which a tie leaves the enemy where it is. */
function hammer(state: State, unit: Unit, task: UnitTest): Pending {
  const { order, resisted } = task
  const enemy = unitOf(state, order.target)
  if (resisted === undefined) {
    return {
      roll: { ...testOf(state, enemy, order, 'athletics'), key: 'resist' },
      settle: (play, { total }) => doNext(play, { ...task, resisted: total }),
    }
  }
  return {
    roll: testOf(state, unit, order, 'athletics', resisted + 1),
    settle: (play, { total }) => {
      const squares = Math.max(
        1,
        Math.floor(statsOf(state, enemy).movement.total / 2 / METRES_A_SQUARE),
      )
      push(play, unit, enemy, total > resisted ? squares : 0)
      const anvil = findUnit(state, order.partner)
      if (
        total <= resisted ||
        !anvil ||
        (state.map && !inContact(anvil, unitOf(play.state, enemy.id)))
      )
        return
      changeUnit(play, anvil.id, {
        acted: true,
        standing: { kind: 'attack', target: enemy.id, with: 'fighting' },
      })
      doNext(play, melee(anvil.id, enemy.id, 'hammerAndAnvil', { position: order.position }))
    },
  }
}

/** WA-8: the tests, other than attacks, that orders call for. */
export function unitRoll(state: State, task: UnitTest): Pending {
  const unit = unitOf(state, task.unit)
  if (task.order.kind === 'defend') return defend(state, unit, task.order)
  if (task.order.kind === 'scaleWalls') return scaleWalls(state, unit, task.order)
  return task.order.kind === 'sap' ? sap(state, unit, task.order) : hammer(state, unit, task)
}
