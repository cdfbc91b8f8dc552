import { squaresToEdge } from './battleMap'
import { takeOffField } from './damage'
import {
  cheapest,
  facingTowards,
  METRES_A_SQUARE,
  squaresBetween,
  stepFrom,
  type Square,
} from './grid'
import { canStep, isFreeFor } from './ground'
import { change, changeUnit, doNext, tell, type Play } from './play'
import { contactsOf } from './position'
import { reachOf } from './reach'
import { canFight, findUnit, unitOf, type State, type Unit } from './state'
import type { March } from './tasks'

/** With no map, the moves that take a unit off the field. */
const MOVES_TO_LEAVE = 2

/** Moves a unit, which ends its contacts and any envelopment that it had a part in. */
function relocate(play: Play, { id }: Unit, to: Partial<Unit>): void {
  const units = play.state.units.map((unit) => {
    if (unit.id === id)
      return { ...unit, engaged: [], enveloping: null, cover: unit.at ? null : unit.cover, ...to }
    if (unit.enveloping !== id && !unit.engaged.includes(id)) return unit
    const enveloping = unit.enveloping === id ? null : unit.enveloping
    return { ...unit, enveloping, engaged: unit.engaged.filter((other) => other !== id) }
  })
  change(play, { units })
}

/** With no map, contact is kept as a list. */
export function engage(play: Play, unit: Unit, other: Unit): void {
  if (unit.at || unit.engaged.includes(other.id)) return
  changeUnit(play, unit.id, { engaged: [...unit.engaged, other.id] })
  changeUnit(play, other.id, { engaged: [...other.engaged, unit.id] })
}

/** Straight away from the pusher, until something is in the way. */
export function push(play: Play, pusher: Unit, unit: Unit, squares: number): void {
  let { at } = unit
  let pushed = squares
  if (at && pusher.at) {
    const away = facingTowards(pusher.at, at)
    for (pushed = 0; pushed < squares; pushed++) {
      const next: Square = stepFrom(at, away)
      if (!canStep(play.state, unit, at, next) || !isFreeFor(play.state, unit, next)) break
      at = next
    }
  }
  if (pushed > 0) relocate(play, unit, { at })
  tell(play, pushed > 0 ? 'pushed' : 'holds', [unit, pusher], { metres: pushed * METRES_A_SQUARE })
}

function destination(state: State, unit: Unit, { how, to, from }: March): Square | undefined {
  const { map } = state
  const { at } = unit
  if (!map || !at) return undefined
  if (how === 'go') return to && isFreeFor(state, unit, to) ? to : at
  const threat = how === 'fallBack' ? findUnit(state, from)?.at : undefined
  const safety = (square: Square): number =>
    threat
      ? -squaresBetween(threat, square)
      : squaresToEdge(map, square, state.armies[unit.side].edge)
  const detour = (square: Square): number => Math.hypot(square.x - at.x, square.y - at.y) / 1000
  const reach = reachOf(state, unit, how === 'fallBack' ? 1 / 2 : 1)
  return cheapest(reach.values(), (square) => safety(square) + detour(square))
}

function isAtEdge({ map, armies }: State, unit: Unit): boolean {
  if (!map || !unit.at) return unit.movesAway + 1 >= MOVES_TO_LEAVE
  return squaresToEdge(map, unit.at, armies[unit.side].edge) === 0
}

export function march(play: Play, task: March): void {
  const { state } = play
  const unit = unitOf(state, task.unit)
  const to = destination(state, unit, task)
  const squares = unit.at && to ? squaresBetween(unit.at, to) : null
  const leaves = task.how === 'leave' && isAtEdge(state, unit)
  if (squares === 0 && !leaves) {
    if (task.facing === undefined) return
    changeUnit(play, unit.id, { facing: task.facing })
    return tell(play, 'turns', [unit])
  }

  const enveloper = contactsOf(state, unit).find(
    (one) => one.enveloping === unit.id && canFight(one),
  )
  if (enveloper) {
    changeUnit(play, enveloper.id, { enveloping: null })
    return doNext(
      play,
      { kind: 'strike', unit: enveloper.id, target: unit.id, with: 'fighting', manner: 'parting' },
      task,
    )
  }
  if (leaves) {
    const gone = unit.condition === 'routed' ? 'fled' : 'retreated'
    takeOffField(play, unit.id, { gone })
    return tell(play, gone, [unit])
  }
  const heading =
    unit.at && to && task.how !== 'fallBack' ? facingTowards(unit.at, to) : unit.facing
  const movesAway = task.how === 'leave' ? unit.movesAway + 1 : 0
  relocate(play, unit, { at: to ?? null, facing: task.facing ?? heading, movesAway })
  const key = task.how === 'go' ? 'moves' : 'fallsBack'
  if (squares === null) tell(play, key, [unit])
  else tell(play, `${key}By`, [unit], { metres: squares * METRES_A_SQUARE })
}
