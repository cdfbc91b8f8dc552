import { z } from 'zod'
import type { Db } from '../../db/schema'
import { Day } from '../../rules/calendar/calendar'
import { phrase } from '../../rules/phrase'
import { checkMarks, MOST_MARKS } from '../../rules/usagi/ladder'
import { Id, Line } from '../frame/inputs'
import { mutation, published } from '../frame/method'
import { loadMarks, loadRow, withReason } from './animal'
import { entryOf, loadEntries } from './entries'

export async function checkAllMarks(db: Db, characterId: number): Promise<void> {
  for (const { marks } of await loadMarks(db, characterId)) checkMarks(marks)
}

export const addMarks = published(
  'Gives an Usagi Yojimbo character marks in a skill, or takes some back, as a dated line of the ledger “usagiMarks”.',
  mutation(
    z.object({
      id: Id,
      skillId: Id,
      marks: z.int().min(-MOST_MARKS).max(MOST_MARKS).default(1),
      day: Day.optional(),
      reason: Line.default(''),
    }),
    async (writing, { id, skillId, marks, reason, day = writing.today }) => {
      const { db } = writing
      const { name, kind } = await loadRow(db, id)
      const { name: skill } = entryOf(await loadEntries(db), skillId, 'skill')
      if (marks === 0) return
      await db
        .insertInto('usagi_mark_lines')
        .values({
          characterId: id,
          skillId,
          day,
          amount: marks,
          reason,
          what: JSON.stringify(skill),
        })
        .execute()
      await checkAllMarks(db, id)
      const values = { name, skill, count: Math.abs(marks) }
      await writing.chronicle({
        kind: 'character',
        text: withReason(phrase(`usagi.told.${marks > 0 ? 'marked' : 'unmarked'}`, values), reason),
        subject: { kind: 'usagi', id },
        secret: kind === 'npc',
        day,
      })
      writing.did(phrase('usagi.did.marks', { name }))
    },
  ),
)
