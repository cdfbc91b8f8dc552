import { z } from 'zod'

export const WoundMultiplier = z.int().min(2).max(5)

/** The campaign's options. An encounter keeps those that it began with. */
export const HouseRules = z.object({
  woundMultiplier: WoundMultiplier,
  oddDieBonus: z.boolean(),
  secondStrike: z.boolean(),
  combatReplacesDefense: z.boolean(),
  battleDiceExplode: z.boolean(),
  usagiLadder: z.enum(['slow', 'published']),
})
export type HouseRules = z.infer<typeof HouseRules>

export const DEFAULT_HOUSE_RULES: HouseRules = {
  woundMultiplier: 2,
  oddDieBonus: false,
  secondStrike: true,
  combatReplacesDefense: false,
  battleDiceExplode: true,
  usagiLadder: 'slow',
}
