import { hasEmphasis } from '../character/emphases'
import { skillRank, type Samurai } from '../character/samurai'
import { phrase, type Phrase } from '../phrase'
import type { Lesson } from './book'

/** Null for an author who is only a name. */
export type Author = Pick<Samurai, 'skills' | 'emphases'> | null

function limitOf(author: NonNullable<Author>, skill: string): number {
  return Math.min(skillRank(author, skill), skillRank(author, 'teaching'))
}

/** ST-5: the best author counts, and a mere name could be anyone. Null when there is no limit. */
export function authorsLimit(authors: readonly Author[], skill: string): number | null {
  const known = authors.filter((author) => author !== null)
  if (known.length === 0 || known.length < authors.length) return null
  return Math.max(...known.map((author) => limitOf(author, skill)))
}

/** ST-5: what these authors could not have written. */
export function writingLimits(authors: readonly Author[], teaches: readonly Lesson[]): Phrase[] {
  return teaches.flatMap(({ skill, rank, emphases }) => {
    const most = authorsLimit(authors, skill)
    if (most === null) return []
    const teachers = authors
      .filter((author) => author !== null)
      .filter((author) => limitOf(author, skill) >= 1)
    const limits = emphases
      .filter((emphasis) => !teachers.some((author) => hasEmphasis(author, skill, emphasis)))
      .map((emphasis) =>
        phrase('study.limit.authorEmphasis', { skill: { skill }, emphasis: { emphasis } }),
      )
    return rank > most
      ? [phrase('study.limit.authorRank', { skill: { skill }, rank, most }), ...limits]
      : limits
  })
}
