import { openCampaign } from './campaign'

/** A campaign with one reader, Aki, and one book of 100 hours, with a copy in the party's baggage. */
export async function openLibrary() {
  const campaign = await openCampaign()
  const { api } = campaign
  const person = async (name, more = {}) => (await api.characters.create({ name, ...more })).id
  const characterId = await person('Aki')
  const { id: bookId, copyId } = await api.library.addBook({
    title: 'Fords',
    thoroughness: 2,
    teaches: [
      { skill: 'battle', rank: 3, emphases: ['Skirmish'] },
      { skill: 'lore_history', rank: 1 },
    ],
    copy: {},
  })
  return {
    ...campaign,
    person,
    characterId,
    bookId,
    copyId,
    log: (hours, more = {}) => api.study.logHours({ characterId, bookId, hours, ...more }),
    buy: (skill, more = {}) => api.advancement.buy({ characterId, bookId, skill, ...more }),
  }
}
