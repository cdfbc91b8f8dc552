import type { Breakdown } from '../breakdown'
import { rollOf, type Roll } from '../dice/roll'
import { armorTnOf, initiativeTerms, reductionOf } from './combat'
import { insightOf, insightRank } from './insight'
import type { Samurai } from './samurai'
import { byRing, ringRank, type Ring } from './traits'
import { healingOf, woundTrack, type WoundTrack } from './wounds'

export interface Derived {
  rings: Record<Ring, number>
  insight: Breakdown
  insightRank: number
  initiative: Roll
  armorTn: Breakdown
  reduction: Breakdown
  healing: Breakdown
  track: WoundTrack
}

/** CH-4 to CH-6: the values that a sheet works out. */
export function derivedOf(samurai: Samurai): Derived {
  return {
    rings: byRing((ring) => ringRank(samurai.traits, ring)),
    insight: insightOf(samurai),
    insightRank: insightRank(samurai),
    initiative: rollOf(initiativeTerms(samurai), samurai.house),
    armorTn: armorTnOf(samurai),
    reduction: reductionOf(samurai),
    healing: healingOf(samurai),
    track: woundTrack(samurai),
  }
}
