import type { Api } from '../../../electron/api/client'
import { timed } from '../harness'
import type { Generated } from './generate'

/** Gives the milliseconds that the GM waits, and leaves the campaign as it found it. */
type Call = (api: Api, campaign: Generated) => Promise<number>

/** What a screen asks for, all at once. */
function screen(ask: (api: Api, campaign: Generated) => Promise<unknown>[]): Call {
  return (api, campaign) => timed(() => Promise.all(ask(api, campaign)))
}

/** The file is examined and backed up in a worker meanwhile, which no screen waits for. */
export const open: Call = async (api, { path }) => {
  const cost = await timed(async () => {
    await api.app.open({ path })
    await Promise.all([
      ...[api.app.state(), api.campaign.get(), api.campaign.names(), api.campaign.skills()],
      ...[api.history.next(), api.backups.status(), api.calendar.upcoming(), api.study.waiting()],
      api.characters.list({ kind: 'pc', fate: 'active' }),
      api.encounters.list({ unfinished: true, limit: 6 }),
      api.chronicle.events({ limit: 5 }),
      api.usagi.list({ limit: 8 }),
    ])
  })
  await api.backups.examine()
  return cost
}

const award = (api: Api) => api.advancement.award({ xp: 3, reason: 'A good evening' })

export const CALLS: Record<string, Call> = {
  sheet: screen((api, { characterId }) => [
    api.characters.sheet({ id: characterId }),
    api.characters.rolls({ id: characterId }),
    api.advancement.offers({ characterId }),
    api.study.plan({ characterId }),
    api.study.reader({ characterId }),
    api.money.balance({ characterId }),
    api.armies.commandsOf({ characterId }),
  ]),
  characters: screen((api) => [api.characters.list()]),
  books: screen((api) => [api.library.books(), api.library.summary(), api.library.places()]),
  loans: screen((api) => [api.library.loans()]),
  items: screen((api) => [api.items.list()]),
  partyItems: screen((api) => [api.items.list({ among: 'party' })]),
  npcItems: screen((api) => [api.items.list({ among: 'npcs' })]),
  purses: screen((api) => [api.money.purses()]),
  entries: screen((api) => [api.entries.list()]),
  armies: screen((api) => [api.armies.list()]),
  encounters: screen((api) => [api.encounters.list()]),
  rolls: screen((api) => [api.dice.log()]),
  reminders: screen((api) => [api.calendar.reminders()]),
  chronicle: screen((api) => [api.chronicle.events()]),
  sessions: screen((api) => [api.chronicle.sessions()]),
  notes: screen((api) => [api.chronicle.notes()]),
  usagi: screen((api) => [api.usagi.list()]),
  // A family that one in eleven belong to, one person, and nothing at all.
  commonSearch: screen((api) => [api.search.find({ text: 'doji', limit: 5 })]),
  rareSearch: screen((api) => [api.search.find({ text: 'hida mikaka', limit: 5 })]),
  vainSearch: screen((api) => [api.search.find({ text: 'zzz', limit: 5 })]),
  ledger: screen((api, { characterId }) => [
    api.ledgers.lines({ ledger: 'xp', ownerId: characterId }),
  ]),
  async award(api) {
    const cost = await timed(() => award(api))
    await api.history.undo()
    return cost
  },
  async undo(api) {
    await award(api)
    return timed(() => api.history.undo())
  },
  async battleMove(api, { battleId: id }) {
    const cost = await timed(async () => {
      await api.encounters.rollAll({ id })
      await Promise.all([api.encounters.get({ id }), api.encounters.log({ id })])
    })
    await api.history.undo()
    return cost
  },
}
