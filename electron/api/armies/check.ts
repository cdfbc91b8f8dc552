import { phrase } from '../../rules/phrase'
import { checkJson, checkLoads, type Check } from '../check/checking'
import { balanceOf } from '../ledgers/ledger'
import { loadUnit, TypeDefinition } from './roster'
import { TROOP_LINES } from './troops'

const check: Check = async (checking) => {
  const { db, warn } = checking
  checkJson(checking, 'own_unit_types', 'definition', TypeDefinition)
  for (const { id, name } of await db.selectFrom('units').select(['id', 'name']).execute()) {
    await checkLoads(checking, name, () => loadUnit(db, id))
    const left = await balanceOf(db, TROOP_LINES, id)
    if (left < 0) warn(phrase('check.belowNoTroops', { name, missing: -left }))
  }
}

export default check
