import type { Samurai } from '../character/samurai'
import { healingOf, woundLevel } from '../character/wounds'

/** CH-5, CH-14: the wounds that some days heal. Wounds past Out are a death that is not yet noted. */
export function healedIn(samurai: Samurai, days: number): number {
  if (woundLevel(samurai) === 'dead') return 0
  return Math.min(samurai.wounds, Math.max(0, healingOf(samurai).total) * days)
}
