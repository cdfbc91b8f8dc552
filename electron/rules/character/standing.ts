import { z } from 'zod'

export const STANDINGS = ['honor', 'glory', 'status', 'infamy', 'taint'] as const
export const StandingKind = z.enum(STANDINGS)
export type StandingKind = z.infer<typeof StandingKind>

/** CH-7: standing is kept in points, ten to a rank, so that tenths add up exactly. */
export const POINTS_IN_RANK = 10
export const MOST_POINTS = 100

export const Standing = z.record(StandingKind, z.int())
export type Standing = z.infer<typeof Standing>

export const NO_STANDING: Standing = { honor: 0, glory: 0, status: 0, infamy: 0, taint: 0 }

export function standingRank(points: number): number {
  return Math.floor(points / POINTS_IN_RANK)
}
