import { z } from 'zod'
import { alphabetical } from '../../db/alphabetical'
import { loadSkill } from '../../db/ownTables'
import { loadCharacter, loadRanks } from '../../db/samurai'
import type { Db } from '../../db/schema'
import { loadCourse, type LoadedCourse } from '../../db/study'
import { skillRank } from '../../rules/character/samurai'
import { SkillId } from '../../rules/character/skills'
import { QUARTERS_IN_HOUR } from '../../rules/study/book'
import { legOf, quickestRoute } from '../../rules/study/quickest'
import { Id } from '../frame/inputs'
import { published, query } from '../frame/method'
import { booksAtHand } from '../library/copies'
import { loadPlan } from './queue'

const Goal = z.object({
  characterId: Id,
  skill: SkillId,
  rank: z.int().min(1).max(10).optional(),
  onlyAtHand: z.boolean().default(false),
})

/** Those of these books that have hours, or a rank that the GM allowed without any. */
async function coursesBegun(
  db: Db,
  characterId: number,
  bookIds: number[],
): Promise<Map<number, LoadedCourse>> {
  const courses = new Map<number, LoadedCourse>()
  for (const table of ['study_lines', 'xp_lines', 'used_rights'] as const) {
    const rows = await db
      .selectFrom(table)
      .select('bookId')
      .distinct()
      .where('characterId', '=', characterId)
      .execute()
    for (const { bookId } of rows) {
      if (bookId !== null && bookIds.includes(bookId) && !courses.has(bookId))
        courses.set(bookId, await loadCourse(db, characterId, bookId))
    }
  }
  return courses
}

export const findBooks = published(
  'The books that raise a character’s skill, and the quickest readings to a rank (the next by default); `route` is null when they cannot reach it.',
  query(Goal, async (reading, { characterId, skill, rank, onlyAtHand }) => {
    const { db } = reading
    const { quartersPerDay } = await loadPlan(reading, await loadCharacter(db, characterId))
    await loadSkill(db, skill)
    const from = skillRank(await loadRanks(db, characterId), skill)
    const to = rank ?? Math.min(10, from + 1)
    const rows = await db
      .selectFrom('book_skills')
      .innerJoin('books', 'books.id', 'book_skills.bookId')
      .select(['bookId', 'title', 'thoroughness', 'rank'])
      .where('skill', '=', skill)
      .where('rank', '>', from)
      .orderBy(alphabetical('title'))
      .execute()
    const atHand = await booksAtHand(
      db,
      characterId,
      rows.map(({ bookId }) => bookId),
    )
    const courses = await coursesBegun(
      db,
      characterId,
      rows.map(({ bookId }) => bookId),
    )
    const books = rows
      .map((row) => ({
        ...row,
        atHand: atHand.has(row.bookId),
        quarters: courses.get(row.bookId)?.quarters ?? 0,
        bought: courses.get(row.bookId)?.bought.get(skill) ?? 0,
      }))
      .filter((book) => book.atHand || !onlyAtHand)
      .sort((a, b) => Number(b.atHand) - Number(a.atHand))
    const route = quickestRoute(books, from, to)
    return {
      from,
      to,
      hoursPerDay: quartersPerDay / QUARTERS_IN_HOUR,
      books: books
        .map((book) => ({
          bookId: book.bookId,
          title: book.title,
          rank: book.rank,
          atHand: book.atHand,
          hoursToNextRank: legOf(book, from, from + 1).quarters / QUARTERS_IN_HOUR,
        }))
        .sort((a, b) => a.hoursToNextRank - b.hoursToNextRank),
      route: route && {
        hours: route.quarters / QUARTERS_IN_HOUR,
        days: Math.ceil(route.quarters / quartersPerDay),
        xp: route.xp,
        legs: route.legs.map(({ book, quarters, ...leg }) => ({
          ...leg,
          bookId: book.bookId,
          title: book.title,
          atHand: book.atHand,
          hours: quarters / QUARTERS_IN_HOUR,
        })),
      },
    }
  }),
)
