import type { Db, Row } from '../../db/schema'
import { loadQuarters } from '../../db/study'
import { QUARTERS_IN_HOUR } from '../../rules/study/book'
import { schedule, type Queued, type Scheduled } from '../../rules/study/plan'
import { booksAtHand } from '../library/copies'

export const USUAL_QUARTERS_PER_DAY = 4 * QUARTERS_IN_HOUR

export interface Plan {
  quartersPerDay: number
  firstDay: number
  paused: boolean
  /** Not paused, and its reader is active (CH-14). */
  running: boolean
  /** The first day of study still to come. */
  start: number
  readings: (Queued & Scheduled & { title: string; atHand: boolean })[]
}

export async function loadPlan(
  { db, today }: { db: Db; today: number },
  { id, fate }: Pick<Row<'characters'>, 'id' | 'fate'>,
): Promise<Plan> {
  const {
    quartersPerDay = USUAL_QUARTERS_PER_DAY,
    firstDay = today,
    paused = 0,
  } = (await db
    .selectFrom('study_plans')
    .selectAll()
    .where('characterId', '=', id)
    .executeTakeFirst()) ?? {}
  const rows = await db
    .selectFrom('planned_readings')
    .innerJoin('books', 'books.id', 'planned_readings.bookId')
    .select(['bookId', 'title', 'thoroughness'])
    .where('characterId', '=', id)
    .orderBy('planned_readings.id')
    .execute()
  const atHand = await booksAtHand(
    db,
    id,
    rows.map(({ bookId }) => bookId),
  )
  const queue = []
  for (const row of rows)
    queue.push({
      ...row,
      quarters: await loadQuarters(db, id, row.bookId),
      atHand: atHand.has(row.bookId),
    })
  return {
    quartersPerDay,
    firstDay,
    paused: paused === 1,
    running: paused === 0 && fate === 'active',
    start: Math.max(today, firstDay),
    readings: schedule(queue, quartersPerDay),
  }
}
