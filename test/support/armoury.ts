import { openCampaign } from './campaign'

/** Two player characters with 10 koku each and nothing else. Aki is a smith who rolls 6k2. */
export async function openArmoury() {
  const campaign = await openCampaign()
  const { api } = campaign
  const hire = async (name, skills) =>
    (await api.characters.create({ name, skills, zeni: 500, traits: { void: 4 } })).id
  const aki = await hire('Aki', { craft_weaponsmithing: 4 })
  const ben = await hire('Ben', { kenjutsu: 2 })
  const balances = async () => (await api.money.purses()).map(({ zeni }) => zeni)
  return { ...campaign, aki, ben, balances }
}
