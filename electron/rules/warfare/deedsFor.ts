import { findById } from '../encounter/combatant'
import { phrase, type Phrase, type Value } from '../phrase'
import { Deed, deedLimits, heroRoll, isHostile } from './heroes'
import { broken } from './orderLimits'
import { findUnit, onField, type State } from './state'

export interface DeedChoice {
  deed: Deed
  name: Phrase
  whyNot: Phrase | null
  /** `difficulty` and `chance` are null where nothing is thrown. */
  units: { id: string; name: Value; difficulty: number | null; chance: number | null }[]
}

/** WA-13: what a hero can do, and to which units. */
export function deedsFor(state: State, heroId: string): DeedChoice[] {
  const hero = findById(state.leaders, heroId)
  return Deed.options.map((deed) => {
    const all = state.units.filter(
      (unit) => onField(unit) && isHostile(deed) !== (unit.side === hero.side),
    )
    const able = all.filter(
      (unit) => !hero.fallen && deedLimits(state, hero, deed, unit).length === 0,
    )
    const sample = findUnit(state, hero.attachedTo) ?? all[0]
    const [limit] = [
      ...broken(hero.fallen, 'fallen', hero),
      ...(sample ? deedLimits(state, hero, deed, sample) : []),
      ...broken(true, 'noTarget', hero),
    ]
    const tested = deed === 'attack' || deed === 'rally' || deed === 'organize'
    return {
      deed,
      name: phrase(`warfare.deed.${deed}`),
      whyNot: able.length > 0 ? null : (limit ?? null),
      units: able.map(({ id, name }) => {
        const roll = tested
          ? heroRoll(state, { kind: 'hero', hero: heroId, deed, unit: id }).roll
          : undefined
        return {
          id,
          name,
          difficulty: roll?.tn ?? null,
          chance: roll ? roll.cup.chance(roll.tn ?? 0) : null,
        }
      }),
    }
  })
}
