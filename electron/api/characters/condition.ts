import { z } from 'zod'
import { loadCharacter } from '../../db/samurai'
import { RINGS, type Ring } from '../../rules/character/traits'
import { phrase } from '../../rules/phrase'
import type { Writing } from '../frame/context'
import { ById, Id } from '../frame/inputs'
import { mutation, published } from '../frame/method'

/** Heals when `amount` is negative, and gives the new total. A death is the GM's to declare. */
export async function addWounds({ db }: Writing, id: number, amount: number): Promise<number> {
  const wounds = Math.max(0, (await loadCharacter(db, id)).wounds + amount)
  await db.updateTable('characters').set({ wounds }).where('id', '=', id).execute()
  return wounds
}

export function slotColumns(
  used: Partial<Record<Ring, number>>,
): Partial<Record<`${Ring}SlotsUsed`, number>> {
  return Object.fromEntries(RINGS.map((ring) => [`${ring}SlotsUsed`, used[ring]]))
}

export const wound = published(
  'Adds wounds to a character, or heals them when the amount is negative.',
  mutation(
    z.object({ id: Id, amount: z.int().min(-100_000).max(100_000) }),
    async (writing, { id, amount }) => {
      const { name, fate } = await loadCharacter(writing.db, id)
      if (amount < 0 && fate === 'dead') writing.limit(phrase('character.deadNeverHeal', { name }))
      writing.did(phrase('character.did.wounds', { name }))
      return { wounds: await addWounds(writing, id, amount) }
    },
  ),
)

/** CH-5, CH-13: a night's rest gives back Void points and spell slots. */
export const rest = mutation(ById, async ({ db, did }, { id }) => {
  const { name } = await loadCharacter(db, id)
  const slots = slotColumns({ air: 0, earth: 0, fire: 0, water: 0, void: 0 })
  await db
    .updateTable('characters')
    .set({ voidSpent: 0, ...slots })
    .where('id', '=', id)
    .execute()
  did(phrase('character.did.rest', { name }))
})
