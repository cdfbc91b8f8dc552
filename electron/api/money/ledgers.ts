import { parseMoney } from '../../rules/money/coins'
import type { Ledger, LedgerLine } from '../ledgers/ledger'
import { limitOverdraft, PURSE_LINES } from './purse'

function counted({ amount, voided }: LedgerLine): number {
  return voided ? 0 : amount
}

const purse: Ledger = {
  name: 'purse',
  ...PURSE_LINES,
  unit: { show: (zeni) => ({ zeni }), read: parseMoney },
  async amended(writing, before, after) {
    const { db } = writing
    const { id, day, amount, reason, voided } = after
    const otherHalf = await db
      .updateTable('purse_lines')
      .set({ day, amount: -amount, reason, voided })
      .where('transfer', '=', db.selectFrom('purse_lines').select('transfer').where('id', '=', id))
      .where('id', '!=', id)
      .returning('characterId')
      .executeTakeFirst()
    const gain = counted(after) - counted(before)
    if (gain < 0) await limitOverdraft(writing, after.ownerId)
    if (gain > 0 && otherHalf) await limitOverdraft(writing, otherHalf.characterId)
  },
}

export default [purse]
