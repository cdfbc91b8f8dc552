import { cellOf, cheapest, around, facingTowards, METRES_A_SQUARE, type Square } from './grid'
import { canStandOn, canStep, isFreeFor, isWall } from './ground'
import { canAct, deedLimits, type HeroMove } from './heroes'
import { orderLimits } from './orderLimits'
import type { Order } from './orders'
import { orderDifficulty } from './orderTest'
import { contactsOf, rangeBetween, rangeWith } from './position'
import { allowance, reachOf, spread, SPRINT } from './reach'
import { standingAttack } from './standing'
import {
  canFight,
  enemiesOf,
  findLeader,
  onField,
  statsOf,
  type State,
  type Turn,
  type Unit,
} from './state'
import { rankOf } from './unitValues'

/** How much an order is wanted, and the orders that would do, worked out only if needed. */
interface Wish {
  unit: Unit
  urgency: number
  orders: () => Iterable<Order>
}

const MEAN_OF_A_DIE = 3.5
const CHARGES_TRIED = 3

function shootsBetter(state: State, unit: Unit): boolean {
  const { marksmanshipDamage, fightingDamage } = statsOf(state, unit)
  const shooting = (marksmanshipDamage?.total ?? 0) * rankOf(unit.values, 'marksmanship')
  return shooting >= fightingDamage.total * rankOf(unit.values, 'fighting')
}

/** Routed enemies come last; then the weakest first. */
function weakest(state: State, enemies: Unit[]): Unit | undefined {
  return cheapest(enemies, (one) =>
    canFight(one) ? one.health + statsOf(state, one).armor.total : 10_000,
  )
}

/** Walks round obstacles where there is a way, and climbs a wall where there is none. */
function* approach(state: State, unit: Unit, at: Square, enemies: Unit[]): Iterable<Order> {
  const goals = enemies.flatMap((enemy) => enemy.at ?? [])
  const walk = spread(
    goals,
    Infinity,
    (from, to) => canStep(state, unit, to, from) && canStandOn(state, unit, to),
  )
  const field = walk.has(cellOf(at))
    ? walk
    : spread(goals, Infinity, (_, to) => canStandOn(state, unit, to))
  const left = (square: Square): number => field.get(cellOf(square))?.steps ?? Infinity
  // It stops short, to shoot or to charge next time.
  const gap = shootsBetter(state, unit)
    ? Math.floor(rangeWith(state, unit, 'marksmanship') / METRES_A_SQUARE)
    : 2
  const wanted = left(at) > gap && field === walk ? gap : 1
  const to = cheapest(
    reachOf(state, unit, SPRINT).values(),
    (square) => Math.max(wanted, left(square)) + (left(square) < wanted ? 0.5 : 0),
  )
  if (to && left(to) < left(at)) {
    const goal = cheapest(goals, ({ x, y }) => Math.hypot(x - to.x, y - to.y))
    yield { kind: 'move', to, facing: goal && facingTowards(to, goal) }
  }
  const wall = around(at).find(
    (square) => isWall(state, square) && left(square) < left(at) && isFreeFor(state, unit, square),
  )
  if (wall && unit.standing?.kind !== 'scaleWalls') yield { kind: 'scaleWalls', to: wall }
}

function* closeIn(state: State, unit: Unit, enemies: Unit[]): Iterable<Order> {
  if (allowance(state, unit, 1) === 0 || unit.formation === 'tortoise')
    yield { kind: 'formation', formation: 'battle' }
  const cost = (enemy: Unit): number => rangeBetween(unit, enemy) + enemy.engaged.length
  if (!shootsBetter(state, unit)) {
    for (const { id } of enemies.toSorted((a, b) => cost(a) - cost(b)).slice(0, CHARGES_TRIED))
      yield { kind: 'charge', target: id }
  }
  if (unit.at) yield* approach(state, unit, unit.at, enemies)
}

function wishOf(state: State, unit: Unit, enemies: Unit[]): Wish | undefined {
  const wish = (urgency: number, ...orders: Order[]): Wish => ({
    unit,
    urgency,
    orders: () => orders,
  })
  if (unit.condition === 'routed') return wish(3, { kind: 'rally' })
  if (unit.standing?.kind === 'retreat') return undefined
  if (unit.condition === 'disorganised') return wish(6, { kind: 'organize' })
  if (standingAttack(state, unit)) {
    return unit.health * 2 < statsOf(state, unit).health.total &&
      contactsOf(state, unit).length === 0
      ? wish(0, { kind: 'regroup' })
      : undefined
  }
  const contacts = contactsOf(state, unit)
  const range = shootsBetter(state, unit) ? rangeWith(state, unit, 'marksmanship') : 0
  const target = weakest(
    state,
    contacts.length > 0 ? contacts : enemies.filter((enemy) => rangeBetween(unit, enemy) <= range),
  )
  if (target) {
    const attack = { target: target.id, with: range > 0 ? 'marksmanship' : 'fighting' } as const
    return wish(
      contacts.length > 0 ? 7 : 5,
      { kind: 'ambush', ...attack },
      { kind: 'attack', ...attack },
      { kind: 'formation', formation: 'battle' },
    )
  }
  const nearest = Math.min(...enemies.map((enemy) => rangeBetween(unit, enemy)))
  return { unit, urgency: 4 - nearest / 1000, orders: () => closeIn(state, unit, enemies) }
}

/** The order that the app would give now, if any is worth giving. It does not seek hidden units out while it sees others. */
export function suggestedOrder(
  state: State,
  turn: Turn,
): { unit: string; order: Order } | undefined {
  const all = enemiesOf(state, turn)
  const seen = all.filter((enemy) => !enemy.hidden && canFight(enemy))
  const wishes = state.units
    .filter((unit) => unit.side === turn.side && onField(unit) && !unit.acted)
    .flatMap((unit) => {
      const dice = findLeader(state, turn.leader)?.warfare ?? rankOf(unit.values, 'warfare')
      const difficulty = orderDifficulty(state, unit, { kind: 'attack' }).total
      const wish =
        difficulty <= 6 * dice ? wishOf(state, unit, seen.length > 0 ? seen : all) : undefined
      return wish
        ? [{ ...wish, urgency: wish.urgency - Math.max(0, difficulty - MEAN_OF_A_DIE * dice) }]
        : []
    })
  for (const { unit, orders } of wishes.sort((a, b) => b.urgency - a.urgency)) {
    for (const order of orders()) {
      if (orderLimits(state, unit, order).length === 0) return { unit: unit.id, order }
    }
  }
  return undefined
}

/** A hero rallies or organises where there is a fair chance, or else joins the strongest unit. */
export function suggestedDeed(state: State, heroId: string): HeroMove | undefined {
  const hero = findLeader(state, heroId)
  if (!hero || !canAct(hero)) return undefined
  const own = state.units.filter((unit) => unit.side === hero.side && onField(unit))
  for (const deed of ['rally', 'organize', 'attach'] as const) {
    const fair = (unit: Unit): boolean =>
      deed === 'attach'
        ? canFight(unit)
        : orderDifficulty(state, unit, { kind: deed }).total <= 4 * hero.warfare
    const able = own.filter(
      (unit) => deedLimits(state, hero, deed, unit).length === 0 && fair(unit),
    )
    const unit = cheapest(able, (one) => -statsOf(state, one).power.total)
    if (unit) return { type: 'hero', hero: hero.id, deed, unit: unit.id }
  }
  return undefined
}
