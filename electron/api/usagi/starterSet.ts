import type { StarterSet } from '../app/create'
import { STARTER_LISTS } from './starterLists'

/** Every campaign gets the lists, since it can take up the game at any time. */
const starterSet: StarterSet = async ({ db }, language) => {
  const side = language === 'fr' ? 1 : 0
  const ids = new Map<string, number>()
  for (const { name, description, grants = [], ...entry } of STARTER_LISTS) {
    const { id } = await db
      .insertInto('usagi_entries')
      .values({ ...entry, name: name[side], description: description?.[side] })
      .returning('id')
      .executeTakeFirstOrThrow()
    ids.set(name[0], id)
    const rows = grants.map((granted) => ({ entryId: id, grantedId: ids.get(granted) ?? 0 }))
    if (rows.length > 0) await db.insertInto('usagi_grants').values(rows).execute()
  }
}
export default starterSet
