import { z } from 'zod'
import { loadRareBooks } from '../../db/rareBooks'
import { loadCharacter, loadRanks } from '../../db/samurai'
import type { Row } from '../../db/schema'
import { loadCourses, rightsFrom, rightsOf, type LoadedCourse } from '../../db/study'
import { EMPHASIS_COST, emphasesAllowed, rankCost } from '../../rules/character/costs'
import { emphasesOf } from '../../rules/character/emphases'
import { skillRank } from '../../rules/character/samurai'
import { intoReading, QUARTERS_IN_HOUR, readingsOf, studyTime } from '../../rules/study/book'
import { opensRareBooks } from '../../rules/study/rare'
import { Id } from '../frame/inputs'
import { published, query } from '../frame/method'

type Ranks = Awaited<ReturnType<typeof loadRanks>>

/** The next rank of a skill, or an emphasis, that a book allows now. */
export interface Offer {
  bookId: number
  skill: string
  rank: number | null
  emphasis: string | null
  xp: number
}

export function offersOf(course: LoadedCourse, ranks: Ranks): Offer[] {
  return rightsFrom(course, ranks).flatMap(({ bookId, skill, left, emphases }): Offer[] => {
    const held = skillRank(ranks, skill)
    const hasRoom = emphasesOf(ranks, skill).length < emphasesAllowed(held)
    return [
      ...(left > 0
        ? [{ bookId, skill, rank: held + 1, emphasis: null, xp: rankCost('skill', held + 1) }]
        : []),
      ...(hasRoom ? emphases : []).map((emphasis) => ({
        bookId,
        skill,
        rank: null,
        emphasis,
        xp: EMPHASIS_COST,
      })),
    ]
  })
}

export interface CourseView extends Pick<
  LoadedCourse,
  'bookId' | 'title' | 'teaches' | 'usedBefore'
> {
  hours: number
  readings: number
  /** The hours of one reading, and those done of the reading under way. */
  studyHours: number
  hoursInto: number
  offers: Offer[]
}

/** Only player characters spend XP, so nobody else is made an offer. */
export function courseView(
  course: LoadedCourse,
  ranks: Ranks,
  kind: Row<'characters'>['kind'],
): CourseView {
  const { bookId, title, teaches, usedBefore } = course
  return {
    bookId,
    title,
    teaches,
    usedBefore,
    hours: course.quarters / QUARTERS_IN_HOUR,
    readings: readingsOf(course),
    studyHours: studyTime(course.thoroughness) / QUARTERS_IN_HOUR,
    hoursInto: intoReading(course) / QUARTERS_IN_HOUR,
    offers: kind === 'pc' ? offersOf(course, ranks) : [],
  }
}

const ByCharacter = z.object({ characterId: Id })

export const rights = published(
  'What books let a character buy now: for each book and skill, how many ranks are left, and which emphases.',
  query(ByCharacter, async ({ db }, { characterId }) => {
    await loadCharacter(db, characterId)
    return rightsOf(db, characterId)
  }),
)

export const reader = published(
  'A character’s hours and readings of each book, and the rare books held.',
  query(ByCharacter, async ({ db }, { characterId }) => {
    const { kind } = await loadCharacter(db, characterId)
    const ranks = await loadRanks(db, characterId)
    const entries = await db
      .selectFrom('entries')
      .select(['kind', 'name', 'notes'])
      .where('characterId', '=', characterId)
      .execute()
    const active = entries.some(opensRareBooks)
    return {
      courses: (await loadCourses(db, characterId)).map((course) =>
        courseView(course, ranks, kind),
      ),
      rareBooks: (await loadRareBooks(db, characterId)).map(({ id, title }) => ({
        bookId: id,
        title,
        active,
      })),
    }
  }),
)
