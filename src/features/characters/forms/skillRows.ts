import type { Ranks } from '@backend/rules/character/creation'
import { sayEmphases, withSkillNames } from '../names'

/** A skill as it is typed. */
export interface SkillRow {
  skill: string
  rank: number
  /** With commas between them. */
  emphases: string
  /** The emphases as they are stored, while `emphases` still shows them. */
  stored?: string[]
}

type Skills = Pick<Ranks, 'skills' | 'emphases'>

export function skillRowsOf({ skills, emphases }: Skills): SkillRow[] {
  const rows = Object.entries(skills).map(([skill, rank]) => ({
    skill,
    rank,
    emphases: sayEmphases(emphases[skill] ?? []),
    stored: emphases[skill],
  }))
  return withSkillNames(rows)
}

export function emphasesIn({ emphases, stored }: SkillRow): string[] {
  if (stored && sayEmphases(stored) === emphases) return stored
  return emphases
    .split(/[,;]/)
    .map((name) => name.trim())
    .filter(Boolean)
}

export function ranksOf(rows: SkillRow[]): Skills {
  return {
    skills: Object.fromEntries(rows.map(({ skill, rank }) => [skill, rank])),
    emphases: Object.fromEntries(
      rows.map((row) => [row.skill, row.rank > 0 ? emphasesIn(row) : []]),
    ),
  }
}
