import { sameEmphasis } from '../character/emphases'
import { phrase, type Phrase } from '../phrase'
import { leftOfReading, readingsOf, studyTime, type Lesson, type Progress } from './book'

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

/** ST-3, ST-4: the limits that a purchase from the book breaks. */
export function purchaseLimits(course: Course, { skill, rank, emphasis }: BookPurchase): Phrase[] {
  const about = { title: course.title, skill: { skill } }
  const lesson = course.teaches.find((taught) => taught.skill === skill)
  if (!lesson) return [phrase('study.limit.notTaught', about)]

  const limits: Phrase[] = []
  if (emphasis && !lesson.emphases.some((listed) => sameEmphasis(listed, emphasis)))
    limits.push(phrase('study.limit.emphasisNotTaught', { ...about, emphasis: { emphasis } }))
  if (!emphasis && rank && rank > lesson.rank)
    limits.push(phrase('study.limit.aboveBook', { ...about, most: lesson.rank }))

  const readingsNeeded = emphasis ? 1 : (course.bought.get(skill) ?? 0) + 1
  const missing = readingsNeeded - readingsOf(course)
  if (missing > 0) {
    const quarters = leftOfReading(course) + (missing - 1) * studyTime(course.thoroughness)
    limits.push(phrase('study.limit.notRead', { ...about, hours: { quarters } }))
  }
  return limits
}
