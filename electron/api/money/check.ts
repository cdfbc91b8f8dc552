import { sql } from 'kysely'
import { phrase } from '../../rules/phrase'
import type { Check } from '../check/checking'
import { holderName } from './purse'

const check: Check = async ({ db, fault, warn }) => {
  // A transfer has a single line once the other purse's owner has been deleted.
  const lopsided = await db
    .selectFrom('purse_lines')
    .select('transfer')
    .where('transfer', 'is not', null)
    .groupBy('transfer')
    .having(sql<boolean>`count(*) > 1 AND (count(*) > 2 OR total(amount) <> 0 OR sum(voided) = 1)`)
    .execute()
  for (const { transfer } of lopsided) fault(phrase('check.lopsided', { id: String(transfer) }))

  const overdrawn = await db
    .selectFrom('purse_lines')
    .select(['characterId', sql<number>`total(amount)`.as('left')])
    .where('voided', '=', 0)
    .groupBy('characterId')
    .having(sql<boolean>`total(amount) < 0`)
    .execute()
  for (const { characterId, left } of overdrawn) {
    const name = await holderName(db, characterId)
    warn(phrase('check.overdrawn', { name, short: { zeni: -left } }))
  }
}

export default check
