import { openCampaign } from './campaign'

/** A campaign with two duellists, and short ways to set them on each other. */
export async function openWithDuellists() {
  const campaign = await openCampaign()
  const { api } = campaign
  const sheet = async (kind, name) =>
    (await api.characters.create({ kind, name, skills: { iaijutsu: 3, kenjutsu: 3 } })).id
  const aiko = await sheet('pc', 'Aiko')
  const goro = await sheet('npc', 'Goro')

  async function draft(kind = 'duel', setup = {}) {
    const { id } = await api.encounters.create({ kind, name: 'At the ford', setup })
    await api.encounters.addCombatants({ id, side: 'a', characterIds: [aiko] })
    await api.encounters.addCombatants({ id, side: 'b', characterIds: [goro] })
    return id
  }
  const begin = async (kind = 'duel', setup = {}) =>
    (await api.encounters.start({ id: await draft(kind, setup) })).id
  async function type(id, totals) {
    for (const [key, total] of Object.entries(totals))
      await api.encounters.roll({ id, key, typed: String(total) })
  }
  return {
    ...campaign,
    aiko,
    goro,
    sheet,
    draft,
    begin,
    type,
    /** Goro draws first blood from Aiko. */
    cut: (id, wounds) =>
      type(id, {
        ...{ 'a.assessment': 5, 'b.assessment': 5, 'a.focus': 10, 'b.focus': 16 },
        ...{ 'b.strike': 40, 'b.damage': wounds },
      }),
    row: (id) =>
      campaign.db().selectFrom('characters').selectAll().where('id', '=', id).executeTakeFirst(),
  }
}
