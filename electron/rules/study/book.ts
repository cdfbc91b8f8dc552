import { z } from 'zod'
import { SkillId } from '../character/skills'

export const QUARTERS_IN_HOUR = 4
const HOURS_FOR_EACH_POINT = 50
const ZENI_FOR_EACH_POINT = 50

export const Thoroughness = z.int().min(1).max(10)

export const Lesson = z.object({
  skill: SkillId,
  rank: z.int().min(1).max(10),
  emphases: z.array(z.string().trim().min(1).max(200)).max(20).default([]),
})
export type Lesson = z.infer<typeof Lesson>

/** A book and the quarter hours that one reader has spent on it. */
export interface Progress {
  thoroughness: number
  quarters: number
}

/** ST-2, in quarter hours. */
export function studyTime(thoroughness: number): number {
  return HOURS_FOR_EACH_POINT * thoroughness * QUARTERS_IN_HOUR
}

/** ST-3: complete readings. */
export function readingsOf({ thoroughness, quarters }: Progress): number {
  return Math.floor(quarters / studyTime(thoroughness))
}

/** ST-3: the surplus that carries over to the next reading. */
export function intoReading({ thoroughness, quarters }: Progress): number {
  return quarters % studyTime(thoroughness)
}

export function leftOfReading(progress: Progress): number {
  return studyTime(progress.thoroughness) - intoReading(progress)
}

/** ST-6: a koku for each point, in zeni, at normal quality. */
export function bookPrice(thoroughness: number): number {
  return thoroughness * ZENI_FOR_EACH_POINT
}
