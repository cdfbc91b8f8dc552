import type { Position } from './orders'
import { standingAttack } from './standing'
import { onField, type State, type Unit } from './state'

/** What one unit keeps doing to the other. Its position is as the GM stated it with the order. */
export interface Assault extends Pick<Position, 'aspect' | 'surrounded'> {
  by: string
  shoots: boolean
  envelops: boolean
}

/** Two units in contact, or of which one shoots at the other. */
export interface Engagement {
  /** The first army's unit, then the second's. */
  between: [string, string]
  contact: boolean
  assaults: Assault[]
}

/** Those among the units `shown`. None on a map, which says it all. */
export function engagementsOf(state: State, shown: readonly Unit[]): Engagement[] {
  if (state.map) return []
  const present = new Map(shown.filter(onField).map((unit) => [unit.id, unit]))
  const found = new Map<string, Engagement>()
  for (const unit of present.values()) {
    // An attack that is about to change targets has yet to touch the next one.
    const goesOn = standingAttack(state, unit)?.target === unit.standing?.target
    const attack = goesOn && unit.standing?.kind === 'attack' ? unit.standing : undefined
    for (const id of new Set([...unit.engaged, attack?.target ?? ''])) {
      if ((present.get(id) ?? unit).side === unit.side) continue
      const between: Engagement['between'] = unit.side === 'a' ? [unit.id, id] : [id, unit.id]
      const key = between.join('.')
      const pair = found.get(key) ?? { between, contact: unit.engaged.includes(id), assaults: [] }
      found.set(key, pair)
      const order = attack?.target === id ? attack : undefined
      const envelops = unit.enveloping === id
      if (!order && !envelops) continue
      const { aspect = 'front', surrounded = false } = order?.position ?? {}
      const shoots = order?.with === 'marksmanship'
      pair.assaults.push({ by: unit.id, shoots, envelops, aspect, surrounded })
    }
  }
  return [...found.values()]
}
