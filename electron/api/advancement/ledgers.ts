import { POINTS_IN_RANK } from '../../rules/character/standing'
import { refuse } from '../../rules/refusal'
import { standingLimits } from '../characters/standing'
import { decimalUnit, WHOLE_NUMBERS, type Ledger, type LedgerLine } from '../ledgers/ledger'
import { afterRestoring, afterVoiding, loadXpLine } from './refund'
import { overspent } from './xp'

const counted = ({ amount, voided }: LedgerLine): number => (voided ? 0 : amount)

const xp: Ledger = {
  name: 'xp',
  table: 'xp_lines',
  owner: 'characterId',
  unit: WHOLE_NUMBERS,
  async amended(writing, before, after) {
    const line = await loadXpLine(writing.db, after.id)
    if (line.kind === 'disadvantage' && line.amount < 0) refuse('character.gainIsPositive')
    if (line.kind !== 'disadvantage' && line.kind !== 'award' && line.amount > 0)
      refuse('character.priceIsNegative')
    if (after.voided > before.voided) await afterVoiding(writing, line)
    if (after.voided < before.voided) await afterRestoring(writing, line)
    if (counted(after) < counted(before))
      writing.limit(...(await overspent(writing.db, line.characterId)))
  },
}

const standing: Ledger = {
  name: 'standing',
  table: 'standing_lines',
  owner: 'characterId',
  unit: decimalUnit(POINTS_IN_RANK, (points) => ({ points })),
  async amended({ db, limit }, before, after) {
    if (counted(after) === counted(before)) return
    const { characterId, kind } = await db
      .selectFrom('standing_lines')
      .select(['characterId', 'kind'])
      .where('id', '=', after.id)
      .executeTakeFirstOrThrow()
    limit(...(await standingLimits(db, characterId, kind)))
  },
}

export default [xp, standing]
