import { z } from 'zod'
import { gearOf } from '../../db/gear'
import { loadSamurai } from '../../db/samurai'
import { armorTnOf, attackTerms, damageTerms, reductionOf } from '../../rules/character/combat'
import { weaponInHand, weaponsOf } from '../../rules/character/samurai'
import { rollOf } from '../../rules/dice/roll'
import { profileOf } from '../../rules/effort/profile'
import { isWeapon } from '../../rules/equipment/gear'
import { Id } from '../frame/inputs'
import { query } from '../frame/method'
import { loadProperties } from './store'

/** What a character's gear does: the protection, and the numbers with each weapon at hand. */
export const loadout = query(z.object({ characterId: Id }), async (reading, { characterId }) => {
  const { db } = reading
  const samurai = await loadSamurai(reading, characterId)
  const rows = await db
    .selectFrom('items')
    .selectAll()
    .where('ownerId', '=', characterId)
    .where('place', '=', 'carried')
    .where('kind', '=', 'weapon')
    .orderBy('id')
    .execute()
  const carried = await Promise.all(
    rows.map(async (row) => gearOf(row, await loadProperties(db, row.id))),
  )
  const weapons = [...weaponsOf(samurai), ...carried.filter(isWeapon)].map((weapon) => {
    const equipped = samurai.gear.includes(weapon)
    const armed = equipped ? samurai : { ...samurai, gear: [weapon, ...samurai.gear] }
    return {
      key: weapon.key,
      name: weapon.name,
      equipped,
      attack: rollOf(attackTerms(armed, weapon), samurai.house),
      damage: rollOf(damageTerms(armed, weapon), samurai.house),
      effort: profileOf(armed, weapon),
    }
  })
  return {
    inHand: weaponInHand(samurai).key,
    armorTn: armorTnOf(samurai),
    reduction: reductionOf(samurai),
    weapons,
  }
})
