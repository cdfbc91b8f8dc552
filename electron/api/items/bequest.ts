import { phrase } from '../../rules/phrase'
import type { Bequest } from '../characters/bequests'

export default {
  kind: 'gear',
  async describe({ db }, characterId) {
    const { count } = await db
      .selectFrom('items')
      .select((items) => items.fn.countAll<number>().as('count'))
      .where('ownerId', '=', characterId)
      .executeTakeFirstOrThrow()
    return count === 0 ? null : phrase('equipment.itemCount', { count })
  },
  // Stored, so that the heir's numbers do not change until something is put on.
  async passOn({ db }, characterId, heirId) {
    await db
      .updateTable('items')
      .set({ ownerId: heirId, place: 'stored', inHand: 0 })
      .where('ownerId', '=', characterId)
      .execute()
  },
} satisfies Bequest
