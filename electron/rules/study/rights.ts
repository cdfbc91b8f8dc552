import { sameEmphasis } from '../character/emphases'
import { phrase, type Phrase } from '../phrase'
import { readingsOf, studyTime, type Lesson, type Progress } from './book'

/** One reader's dealings with one book. */
export interface Course extends Progress {
  title: string
  teaches: Lesson[]
  /** Ranks bought from the book, by skill. */
  bought: ReadonlyMap<string, number>
}

export interface BookPurchase {
  skill: string
  rank?: number | null
  emphasis?: string | null
}

/** ST-3: readings that have not yet paid for a rank in this skill. */
export function unspent(course: Course, skill: string): number {
  return Math.max(0, readingsOf(course) - (course.bought.get(skill) ?? 0))
}

/** ST-3: the ranks that someone at `rank` could buy from the book, one after another. */
export function ranksLeft(course: Course, lesson: Lesson, rank: number): number {
  return Math.max(0, Math.min(unspent(course, lesson.skill), lesson.rank - rank))
}

/** ST-3, ST-4: why a book does not hold what is being bought, however often it is read. */
export function lessonLimits(
  { title, teaches }: Pick<Course, 'title' | 'teaches'>,
  { skill, rank, emphasis }: BookPurchase,
): Phrase[] {
  const about = { title, skill: { skill } }
  const lesson = teaches.find((taught) => taught.skill === skill)
  if (!lesson) return [phrase('study.limit.notTaught', about)]
  if (emphasis) {
    const isListed = lesson.emphases.some((listed) => sameEmphasis(listed, emphasis))
    return isListed
      ? []
      : [phrase('study.limit.emphasisNotTaught', { ...about, emphasis: { emphasis } })]
  }
  return (rank ?? 0) > lesson.rank
    ? [phrase('study.limit.aboveBook', { ...about, most: lesson.rank })]
    : []
}

/** ST-3, ST-4: the limits that a purchase from the book breaks. */
export function purchaseLimits(course: Course, purchase: BookPurchase): Phrase[] {
  const { skill, emphasis } = purchase
  const limits = lessonLimits(course, purchase)
  const readings = emphasis ? 1 : (course.bought.get(skill) ?? 0) + 1
  const quarters = readings * studyTime(course.thoroughness) - course.quarters
  if (limits.length > 0 || quarters <= 0) return limits
  return [
    phrase('study.limit.notRead', { title: course.title, skill: { skill }, hours: { quarters } }),
  ]
}

/** ST-7: the skills in which more was bought from the book than its readings allow. */
export function overdrawnSkills(course: Course, emphasisSkills: readonly string[]): string[] {
  const readings = readingsOf(course)
  const ranks = [...course.bought].filter(([, bought]) => bought > readings).map(([skill]) => skill)
  return [...new Set([...ranks, ...(readings === 0 ? emphasisSkills : [])])]
}
