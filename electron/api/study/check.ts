import { loadCourse } from '../../db/study'
import { phrase } from '../../rules/phrase'
import { overdrawnSkills } from '../../rules/study/rights'
import type { Check } from '../check/checking'

/** ST-7: a purchase from a book rests on a reading of it, unless the GM said otherwise. */
const check: Check = async ({ db, warn }) => {
  const buyers = await db
    .selectFrom('xp_lines')
    .innerJoin('books', 'books.id', 'xp_lines.bookId')
    .innerJoin('characters', 'characters.id', 'xp_lines.characterId')
    .select(['characterId', 'name', 'books.id as bookId'])
    .distinct()
    .where('source', '=', 'book')
    .where('voided', '=', 0)
    .execute()
  for (const { characterId, name, bookId } of buyers) {
    const course = await loadCourse(db, characterId, bookId)
    if (overdrawnSkills(course, course.emphasisSkills).length > 0)
      warn(phrase('check.beyondReading', { name, title: course.title }))
  }
}

export default check
