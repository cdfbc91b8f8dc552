import { sql, type RawBuilder } from 'kysely'
import { z } from 'zod'
import type { Row } from '../../db/schema'
import type { Reading } from '../frame/context'
import { ById, Id } from '../frame/inputs'
import { published, query } from '../frame/method'
import { loadAwards, type Awarded } from './awards'
import { happeningsOf } from './events'
import { loadLinks, type Link } from './links'
import { lastDayOf, loadPresent, loadSession, nextSession } from './sessions'

const MOST_EVENTS = 1000
const MOST_NOTES = 200

export interface SessionView extends Omit<Row<'sessions'>, 'afterEvent' | 'afterNote'> {
  lastDay: number
  present: Awaited<ReturnType<typeof loadPresent>>
  awards: Awarded[]
  links: Link[]
}

async function viewOf(reading: Reading, row: Row<'sessions'>): Promise<SessionView> {
  const { db } = reading
  const lastDay = await lastDayOf(reading, row)
  const { id, number, title, playedOn, day, text } = row
  const present = await loadPresent(db, id)
  const awards = await loadAwards(db, id)
  const links = await loadLinks(db, 'sessionId', id)
  return { id, number, title, playedOn, day, lastDay, text, present, awards, links }
}

export const session = published(
  'A session, with its summary in Markdown, who was there and what they were awarded.',
  query(ById, async (reading, { id }) => viewOf(reading, await loadSession(reading.db, id))),
)

/** Two sessions often share a game day, which the order of writing then divides. */
function between(
  from: Row<'sessions'> | undefined,
  until: Row<'sessions'> | undefined,
  mark: 'afterEvent' | 'afterNote',
): RawBuilder<boolean> {
  const after = from ? sql`(day, id) > (${from.day}, ${from[mark]})` : sql`1`
  const before = until ? sql`(day, id) <= (${until.day}, ${until[mark]})` : sql`1`
  return sql<boolean>`${after} AND ${before}`
}

export const recap = published(
  'What the players may be told, from the start of a session (the last one, when none is named) to the start of the next. Nothing secret is in it.',
  query(z.object({ sessionId: Id.optional() }), async (reading, { sessionId }) => {
    const { db, today } = reading
    const latest = db
      .selectFrom('sessions')
      .selectAll()
      .orderBy('day', 'desc')
      .orderBy('id', 'desc')
    const from = await (sessionId ? loadSession(db, sessionId) : latest.limit(1).executeTakeFirst())
    const until = from && (await nextSession(db, from))

    const lines = await db
      .selectFrom('events')
      .selectAll()
      .where(between(from, until, 'afterEvent'))
      .where('secret', '=', 0)
      .orderBy('day', 'desc')
      .orderBy('id', 'desc')
      .limit(MOST_EVENTS + 1)
      .execute()
    const written = await db
      .selectFrom('notes')
      .select(['id', 'title', 'day', 'text'])
      .where(between(from, until, 'afterNote'))
      .where('secret', '=', 0)
      .orderBy('day', 'desc')
      .orderBy('id', 'desc')
      .limit(MOST_NOTES + 1)
      .execute()
    const notes = []
    for (const note of written.slice(0, MOST_NOTES).reverse())
      notes.push({ ...note, links: await loadLinks(db, 'noteId', note.id) })

    return {
      session: from ? await viewOf(reading, from) : null,
      toDay: until?.day ?? Math.max(today, from?.day ?? 0),
      notes,
      events: await happeningsOf(db, lines.slice(0, MOST_EVENTS).reverse()),
      /** True when only the latest lines or notes are given. */
      abridged: lines.length > MOST_EVENTS || written.length > MOST_NOTES,
    }
  }),
)
