import { z } from 'zod'
import { loadCharacter } from '../../db/samurai'
import { Day } from '../../rules/calendar/calendar'
import { phrase } from '../../rules/phrase'
import type { Writing } from '../frame/context'
import { Id, Line } from '../frame/inputs'
import { mutation, published } from '../frame/method'
import { Heirs, passOn } from './bequests'
import { Fate } from './fields'

/** CH-14 */
export async function changeFate(
  { db, today, chronicle }: Writing,
  id: number,
  { fate, cause = '', day = today }: { fate: z.infer<typeof Fate>; cause?: string; day?: number },
): Promise<void> {
  const before = await loadCharacter(db, id)
  await db
    .updateTable('characters')
    .set({ fate, fateCause: cause, fateDay: fate === 'active' ? null : day })
    .where('id', '=', id)
    .execute()
  if (before.fate === fate) return
  const told = phrase(`character.told.fate.${fate}`, { name: before.name })
  await chronicle({
    kind: 'character',
    day,
    text: cause ? phrase('character.because', { what: told, reason: cause }) : told,
    subject: { kind: 'character', id },
  })
}

export const setFate = published(
  'Marks a character as active, absent, retired or dead, with the day and the cause.',
  mutation(
    z.object({
      id: Id,
      fate: Fate,
      cause: Line.default(''),
      day: Day.optional(),
      heirs: Heirs.default([]),
    }),
    async (writing, { id, heirs, ...change }) => {
      await changeFate(writing, id, change)
      await passOn(writing, id, heirs)
      const { name } = await loadCharacter(writing.db, id)
      writing.did(phrase('character.did.fate', { name }))
    },
  ),
)
