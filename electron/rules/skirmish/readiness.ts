import type { Term } from '../breakdown'
import { armorTnOf } from '../character/combat'
import { kakitaRank } from '../character/masteries'
import type { Samurai } from '../character/samurai'
import { canAct, woundLevel } from '../character/wounds'
import type { Combatant } from '../encounter/combatant'
import { phrase } from '../phrase'

/** A samurai is never changed in place, so what is worked out from one can be kept with it. */
function perSamurai<T>(work: (samurai: Samurai) => T): (samurai: Samurai) => T {
  const known = new WeakMap<Samurai, T>()
  return (samurai) => {
    const value = known.get(samurai) ?? work(samurai)
    known.set(samurai, value)
    return value
  }
}

export const levelOf = perSamurai(woundLevel)
export const restingArmorTn = perSamurai(armorTnOf)

export function standing({ samurai }: Combatant): boolean {
  return canAct(levelOf(samurai))
}

/** SK-6 */
export const WOUNDS_SPARED_BY_VOID = 10

/** SK-2, DU-5 */
export function centerTerm({ traits }: Samurai): Term {
  return { source: phrase('skirmish.stance.center'), rolled: 1, kept: 1, flat: traits.void }
}

/** DU-6 */
export function mastersCenter(samurai: Samurai): boolean {
  return kakitaRank(samurai) >= 5
}
