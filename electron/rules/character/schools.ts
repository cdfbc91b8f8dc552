import { z } from 'zod'
import familyTable from '../../../resources/tables/families.json'
import schoolTable from '../../../resources/tables/schools.json'
import { SkillId } from './skills'
import { SkillRank, Trait } from './traits'

export const Family = z.object({
  id: SkillId,
  en: z.string(),
  clan: z.string(),
  trait: Trait.nullable(),
})
export type Family = z.infer<typeof Family>

export const School = z.object({
  id: SkillId,
  en: z.string(),
  clan: z.string(),
  kind: z.string(),
  tier: z.enum(['basic', 'advanced', 'path']),
  trait: Trait.nullable().default(null),
  /** In ranks, as it is written: 6.5. */
  honor: z.number().min(0).max(10).nullable().default(null),
  koku: z.number().min(0).nullable().default(null),
  zeni: z.int().min(0).default(0),
  skills: z
    .array(z.object({ id: SkillId, rank: SkillRank, emphases: z.array(z.string()).default([]) }))
    .default([]),
  /** Skills that the player picks, each among skill types, groups or tags. */
  choices: z.array(z.object({ rank: SkillRank, from: z.array(z.string()) })).default([]),
})
export type School = z.infer<typeof School>

const byId = <Row extends { id: string }>(rows: Row[]): ReadonlyMap<string, Row> =>
  new Map(rows.map((row) => [row.id, row]))

export const FAMILIES = byId(z.array(Family).parse(familyTable))
export const SCHOOLS = byId(z.array(School).parse(schoolTable))
