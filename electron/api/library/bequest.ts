import { phrase } from '../../rules/phrase'
import type { Bequest } from '../characters/bequests'
import { endLoansToOwner } from './copies'

export default [
  {
    kind: 'loans',
    async describe({ db }, characterId) {
      const { length } = await db
        .selectFrom('loans')
        .select('id')
        .where('borrowerId', '=', characterId)
        .execute()
      return length > 0 ? phrase('library.estate.borrowed', { count: length }) : null
    },
    async passOn({ db }, characterId, heirId) {
      await db
        .updateTable('loans')
        .set({ borrowerId: heirId })
        .where('borrowerId', '=', characterId)
        .execute()
      await endLoansToOwner(db, heirId)
    },
  },
  {
    kind: 'books',
    async describe({ db }, characterId) {
      const { length } = await db
        .selectFrom('copies')
        .select('id')
        .where('ownerId', '=', characterId)
        .execute()
      return length > 0 ? phrase('library.estate.owned', { count: length }) : null
    },
    async passOn({ db }, characterId, heirId) {
      await db
        .updateTable('copies')
        .set({ ownerId: heirId })
        .where('ownerId', '=', characterId)
        .execute()
      await endLoansToOwner(db, heirId)
    },
  },
] satisfies Bequest[]
