import type { Api } from '../../../electron/api/client'

/** Six turns and five armoured veterans, from the general in the reserves to the front line. */
export async function draftBattle(api: Api): Promise<number> {
  const { id } = await api.encounters.create({ kind: 'massBattle', name: 'Six turns' })
  const opponent = { name: 'Veteran', traits: 3, skills: 3, armor: 'light_armor' }
  const { ids } = await api.encounters.addCombatants({ id, side: 'a', opponent, count: 5 })
  const engagements = [1, 2, 2, 3, 4]
  const posts = Object.fromEntries(ids.map((who, at) => [who, { engagement: engagements[at] }]))
  const armies = { a: { troops: 1000, generalId: ids[0] }, b: { troops: 1200 } }
  await api.encounters.configure({ id, setup: { turns: 6, armies, posts } })
  return id
}
