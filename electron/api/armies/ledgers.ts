import { WHOLE_NUMBERS, type Ledger, type LedgerLine } from '../ledgers/ledger'
import { checkHeadCount, TROOP_LINES } from './troops'

const counted = ({ amount, voided }: LedgerLine): number => (voided ? 0 : amount)

export default [
  {
    name: 'troops',
    ...TROOP_LINES,
    unit: WHOLE_NUMBERS,
    async amended(writing, before, after) {
      if (after.ownerId !== null)
        await checkHeadCount(writing, after.ownerId, counted(after) - counted(before))
    },
  },
] satisfies Ledger[]
