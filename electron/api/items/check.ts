import { ArmorStats, WeaponStats } from '../../rules/equipment/gear'
import { phrase } from '../../rules/phrase'
import { checkJson, checkLoads, type Check } from '../check/checking'
import { ownerName } from './store'
import { viewOf } from './view'

const check: Check = async (checking) => {
  const { db, warn } = checking
  checkJson(checking, 'catalogue_items', 'weapon', WeaponStats)
  checkJson(checking, 'catalogue_items', 'armor', ArmorStats)
  const armoured = new Set<number>()
  for (const item of await db.selectFrom('items').selectAll().execute()) {
    await checkLoads(checking, item.name || phrase('check.item', { id: String(item.id) }), () =>
      viewOf(db, item),
    )
    if (item.ownerId === null || item.kind !== 'armor' || item.place !== 'equipped') continue
    if (armoured.has(item.ownerId))
      warn(phrase('check.twoArmors', { name: await ownerName(db, item.ownerId) }))
    armoured.add(item.ownerId)
  }
}

export default check
