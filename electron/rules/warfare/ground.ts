import { OPEN_GROUND, ROAD, terrainAt, type Terrain } from './battleMap'
import { cellOf, type Square } from './grid'
import { onField, statsOf, type State, type Unit } from './state'

export function breachKey({ x, y }: Square): string {
  return `${x},${y}`
}

/** A square as it now is, with its road and its breach. Undefined off the map. */
export function groundAt({ map, breaches }: State, square: Square | null): Terrain | undefined {
  const terrain = map && square ? terrainAt(map, square) : undefined
  if (!terrain || !square) return undefined
  if (terrain.slow > 0 && map?.roads[square.y]?.[square.x] === ROAD) {
    return { ...terrain, slow: terrain.slow - 1 }
  }
  const lost = terrain.fortified ? (breaches[breachKey(square)] ?? 0) : 0
  if (lost === 0) return terrain
  return lost >= terrain.cover ? OPEN_GROUND : { ...terrain, cover: terrain.cover - lost }
}

export function isWall(state: State, square: Square | null): boolean {
  return groundAt(state, square)?.id === 'wall'
}

/** Ships keep to the water; the others cross deep water by a road alone. */
export function canStandOn(state: State, unit: Pick<Unit, 'values'>, square: Square): boolean {
  const id = groundAt(state, square)?.id
  if (id === undefined) return false
  if (statsOf(state, unit).type.naval) return id === 'deepWater' || id === 'stream'
  return id !== 'deepWater' || state.map?.roads[square.y]?.[square.x] === ROAD
}

/** WA-12. A wall is walked along by those already on it; nobody slips between two corners. */
export function canStep(state: State, unit: Unit, from: Square, to: Square): boolean {
  const open = (square: Square): boolean =>
    canStandOn(state, unit, square) && (!isWall(state, square) || isWall(state, from))
  if (!open(to)) return false
  return (
    from.x === to.x ||
    from.y === to.y ||
    open({ x: from.x, y: to.y }) ||
    open({ x: to.x, y: from.y })
  )
}

const occupants = new WeakMap<readonly Unit[], Map<number, Unit>>()

export function unitAt({ units }: State, square: Square): Unit | undefined {
  let cells = occupants.get(units)
  if (!cells) {
    cells = new Map()
    for (const unit of units) if (unit.at && onField(unit)) cells.set(cellOf(unit.at), unit)
    occupants.set(units, cells)
  }
  return cells.get(cellOf(square))
}

export function isFreeFor(state: State, unit: { id: string }, square: Square): boolean {
  return (unitAt(state, square)?.id ?? unit.id) === unit.id
}
