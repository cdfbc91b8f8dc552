import { WHOLE_NUMBERS, type Ledger } from '../ledgers/ledger'
import { checkAllMarks } from './marks'

export default [
  {
    name: 'usagiMarks',
    table: 'usagi_mark_lines',
    owner: 'characterId',
    unit: WHOLE_NUMBERS,
    async amended({ db }, _, { ownerId }) {
      if (ownerId !== null) await checkAllMarks(db, ownerId)
    },
  },
] satisfies Ledger[]
