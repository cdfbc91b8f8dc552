import { Modifiers } from '../rules/character/modifier'
import { Property, type Gear } from '../rules/equipment/gear'
import { TABLE_ITEMS } from '../rules/equipment/tables'
import { refuse } from '../rules/refusal'
import { fromJson } from './json'
import type { Db, Row } from './schema'

export function propertyOf(row: Row<'item_properties'>): Property {
  return Property.parse({
    id: row.property,
    skill: row.skill ?? undefined,
    points: row.points ?? undefined,
    label: row.label ?? undefined,
    modifiers: row.modifiers === null ? undefined : fromJson(Modifiers, row.modifiers),
  })
}

export function gearOf(item: Row<'items'>, properties: Property[]): Gear {
  const listed = TABLE_ITEMS.get(item.base ?? '')
  return {
    key: `item${item.id}`,
    name: item.name || (listed?.name ?? ''),
    base: item.base,
    weapon: listed?.weapon ?? null,
    armor: listed?.armor ?? null,
    properties,
  }
}

/** What a character has equipped. */
export async function loadGear(db: Db, ownerId: number): Promise<Gear[]> {
  const equipped = db
    .selectFrom('items')
    .where('ownerId', '=', ownerId)
    .where('place', '=', 'equipped')
  const items = await equipped.selectAll().orderBy('id').execute()
  const properties = await db
    .selectFrom('item_properties')
    .selectAll()
    .where('itemId', 'in', equipped.select('id'))
    .orderBy('id')
    .execute()
  return items.map((item) =>
    gearOf(item, properties.filter(({ itemId }) => itemId === item.id).map(propertyOf)),
  )
}

/** Gives a character an ordinary weapon or armour of the tables, equipped. */
export async function equipFromTable(db: Db, ownerId: number, base: string): Promise<number> {
  const { armor, price } = TABLE_ITEMS.get(base) ?? refuse('game.unknownItem', { id: base })
  const { id } = await db
    .insertInto('items')
    .values({
      ownerId,
      base,
      place: 'equipped',
      kind: armor ? 'armor' : 'weapon',
      basePrice: price,
    })
    .returning('id')
    .executeTakeFirstOrThrow()
  return id
}
