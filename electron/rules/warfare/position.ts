import { around, facingTowards, METRES_A_SQUARE, squaresBetween, type Square } from './grid'
import { groundAt, unitAt } from './ground'
import type { Position, Stated, Weapon } from './orders'
import { canFight, onField, statsOf, type State, type Unit } from './state'

const SIDES = ['front', 'front', 'right', 'rear', 'rear', 'rear', 'left', 'front'] as const
const SIDES_TO_SURROUND = 3

function sideFacing(target: Unit, from: Square | null): (typeof SIDES)[number] {
  if (!target.at || !from) return 'front'
  return SIDES[(facingTowards(target.at, from) - target.facing + 8) % 8] ?? 'front'
}

/** The enemies that it is in contact with. */
export function contactsOf(state: State, unit: Unit): Unit[] {
  const near = unit.at
    ? around(unit.at).flatMap((square) => unitAt(state, square) ?? [])
    : state.units.filter(({ id }) => unit.engaged.includes(id))
  return near.filter((other) => other.side !== unit.side && onField(other))
}

export function inContact(unit: Unit, other: Unit): boolean {
  return unit.at && other.at
    ? squaresBetween(unit.at, other.at) === 1
    : unit.engaged.includes(other.id)
}

/** WA-9. With no map, it is for the GM to say. */
export function isSurrounded(state: State, unit: Unit): boolean {
  if (!unit.at) return false
  const sides = contactsOf(state, unit)
    .filter(canFight)
    .map(({ at }) => sideFacing(unit, at))
  return new Set(sides).size >= SIDES_TO_SURROUND
}

export function coverOf(state: State, unit: Unit): number {
  return unit.cover ?? groundAt(state, unit.at)?.cover ?? 0
}

/** In metres. With no map and nothing stated, whatever the GM names is within reach. */
export function rangeBetween(unit: Unit, other: Unit, stated: Stated = {}): number {
  return (
    stated.range ?? METRES_A_SQUARE * (unit.at && other.at ? squaresBetween(unit.at, other.at) : 1)
  )
}

export function positionOf(state: State, unit: Unit, target: Unit, stated: Stated = {}): Position {
  const side = sideFacing(target, unit.at)
  return {
    range: rangeBetween(unit, target, stated),
    aspect: stated.aspect ?? (side === 'left' || side === 'right' ? 'flank' : side),
    surrounded: stated.surrounded ?? isSurrounded(state, target),
    cover: stated.cover ?? (unit.overTheWalls ? 0 : coverOf(state, target)),
    height: stated.height ?? groundAt(state, unit.at)?.height ?? 0,
  }
}

/** In metres; −1 with a weapon that it does not have. */
export function rangeWith(state: State, unit: Unit, weapon: Weapon): number {
  return weapon === 'fighting' ? METRES_A_SQUARE : (statsOf(state, unit).range?.total ?? -1)
}

export function usualWeapon(state: State, unit: Unit, target: Unit | undefined): Weapon {
  return target && statsOf(state, unit).range && !inContact(unit, target)
    ? 'marksmanship'
    : 'fighting'
}
