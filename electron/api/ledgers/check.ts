import { phrase, Value } from '../../rules/phrase'
import { checkJson, type Check } from '../check/checking'
import type { Ledger } from './ledger'

const DECLARED = import.meta.glob<Ledger[]>('../*/ledgers.ts', { import: 'default' })

/** What holds for every ledger. Each feature checks its own balances. */
const check: Check = async (checking) => {
  const ledgers = await Promise.all(Object.values(DECLARED).map((load) => load()))
  for (const { table } of ledgers.flat()) {
    checkJson(checking, table, 'what', Value)
    const inexact = checking.file.sqlite.prepare<[number], { id: number }>(
      `SELECT id FROM "${table}" WHERE abs(amount + 0.0) > ?`,
    )
    for (const { id } of inexact.all(Number.MAX_SAFE_INTEGER))
      checking.fault(phrase('check.hugeAmount', { table, id: String(id) }))
  }
}

export default check
