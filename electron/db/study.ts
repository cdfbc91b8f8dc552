import { hasEmphasis } from '../rules/character/emphases'
import { skillRank } from '../rules/character/samurai'
import type { Phrase } from '../rules/phrase'
import { refuse } from '../rules/refusal'
import { readingsOf, type Lesson } from '../rules/study/book'
import { purchaseLimits, ranksLeft, type BookPurchase, type Course } from '../rules/study/rights'
import { compiledOnce } from './compiledOnce'
import { loadRanks } from './samurai'
import type { Db, Row } from './schema'

const bookById = compiledOnce((db, id: number) =>
  db.selectFrom('books').selectAll().where('id', '=', id),
)

export async function loadBook(db: Db, id: number): Promise<Row<'books'>> {
  const { rows } = await bookById(db, id)
  return rows[0] ?? refuse('library.unknownBook', { id: String(id) })
}

export async function loadLessons(db: Db, bookId: number): Promise<Lesson[]> {
  const skills = await db
    .selectFrom('book_skills')
    .select(['skill', 'rank'])
    .where('bookId', '=', bookId)
    .orderBy('id')
    .execute()
  const emphases = await db
    .selectFrom('book_emphases')
    .select(['skill', 'emphasis'])
    .where('bookId', '=', bookId)
    .orderBy('id')
    .execute()
  return skills.map((lesson) => ({
    ...lesson,
    emphases: emphases
      .filter(({ skill }) => skill === lesson.skill)
      .map(({ emphasis }) => emphasis),
  }))
}

const quartersSpent = compiledOnce((db, characterId: number, bookId: number) =>
  db
    .selectFrom('study_lines')
    .select((line) => line.fn.sum<number | null>('amount').as('quarters'))
    .where('bookId', '=', bookId)
    .where('characterId', '=', characterId)
    .where('voided', '=', 0),
)

/** The quarter hours that a reader has spent on a book. */
export async function loadQuarters(db: Db, characterId: number, bookId: number): Promise<number> {
  const { rows } = await quartersSpent(db, characterId, bookId)
  return rows[0]?.quarters ?? 0
}

export interface LoadedCourse extends Course {
  bookId: number
  /** The part of `bought` that a veteran came with. */
  usedBefore: { skill: string; ranks: number }[]
  /** The skills in which an emphasis was bought from the book. */
  emphasisSkills: string[]
}

export async function loadCourse(
  db: Db,
  characterId: number,
  bookId: number,
): Promise<LoadedCourse> {
  const { title, thoroughness } = await loadBook(db, bookId)
  const purchases = await db
    .selectFrom('xp_lines')
    .select(['kind', 'subject'])
    .where('bookId', '=', bookId)
    .where('characterId', '=', characterId)
    .where('source', '=', 'book')
    .where('voided', '=', 0)
    .execute()
  const usedBefore = await db
    .selectFrom('used_rights')
    .select(['skill', 'ranks'])
    .where('characterId', '=', characterId)
    .where('bookId', '=', bookId)
    .execute()
  const bought = new Map(usedBefore.map(({ skill, ranks }) => [skill, ranks]))
  const emphasisSkills: string[] = []
  for (const { kind, subject } of purchases) {
    if (subject && kind === 'skill') bought.set(subject, (bought.get(subject) ?? 0) + 1)
    if (subject && kind === 'emphasis') emphasisSkills.push(subject)
  }
  const teaches = await loadLessons(db, bookId)
  const quarters = await loadQuarters(db, characterId, bookId)
  return { bookId, title, thoroughness, teaches, quarters, bought, usedBefore, emphasisSkills }
}

/** Every book that a character has opened, the one last read first. */
export async function loadCourses(db: Db, characterId: number): Promise<LoadedCourse[]> {
  const read = await db
    .selectFrom('study_lines')
    .select('bookId')
    .where('characterId', '=', characterId)
    .where('voided', '=', 0)
    .groupBy('bookId')
    .orderBy((line) => line.fn.max('day'), 'desc')
    .orderBy((line) => line.fn.max('id'), 'desc')
    .execute()
  const courses = []
  for (const { bookId } of read) courses.push(await loadCourse(db, characterId, bookId))
  return courses
}

export interface Right {
  bookId: number
  title: string
  skill: string
  /** The book's rank. */
  upTo: number
  /** How many ranks can be bought now, one after another. 0 when only emphases are on offer. */
  left: number
  /** Those that the book lists and the reader lacks. CH-3's limit is for the buyer to check. */
  emphases: string[]
}

export function rightsFrom(
  course: LoadedCourse,
  ranks: Awaited<ReturnType<typeof loadRanks>>,
): Right[] {
  if (readingsOf(course) === 0) return []
  return course.teaches
    .map((lesson) => ({
      bookId: course.bookId,
      title: course.title,
      skill: lesson.skill,
      upTo: lesson.rank,
      left: ranksLeft(course, lesson, skillRank(ranks, lesson.skill)),
      emphases: lesson.emphases.filter((emphasis) => !hasEmphasis(ranks, lesson.skill, emphasis)),
    }))
    .filter(({ left, emphases }) => left > 0 || emphases.length > 0)
}

/** ST-3, ST-4: what books let a character buy now. The lowest book comes first: it is outgrown first. */
export async function rightsOf(db: Db, characterId: number): Promise<Right[]> {
  const ranks = await loadRanks(db, characterId)
  const courses = await loadCourses(db, characterId)
  return courses.flatMap((course) => rightsFrom(course, ranks)).sort((a, b) => a.upTo - b.upTo)
}

/** The limits that buying one rank or emphasis from a book breaks. Ask before writing its line. */
export async function bookLimits(
  db: Db,
  characterId: number,
  purchase: BookPurchase & { bookId: number },
): Promise<Phrase[]> {
  return purchaseLimits(await loadCourse(db, characterId, purchase.bookId), purchase)
}
