import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'

async function withSamurai(fields = {}, options = {}) {
  const campaign = await openCampaign({ studyRequired: 'none', ...options })
  const { api } = campaign
  const { id } = await api.characters.create({
    name: 'Aki',
    xpEarned: 100,
    xpUnspent: 100,
    ...fields,
  })
  return {
    ...campaign,
    id,
    sheet: () => api.characters.sheet({ id }),
    buy: (order) => api.advancement.buy({ characterId: id, ...order }),
    lines: () => api.ledgers.lines({ ledger: 'xp', ownerId: id }),
  }
}

test('Agility bought from 2 to 4 makes two lines, of 12 and 16', async () => {
  const { buy, lines, sheet } = await withSamurai()
  expect(await buy({ trait: 'agility', rank: 4 })).toMatchObject({ paid: 28, unspent: 72 })
  expect((await lines()).map(({ amount }) => amount)).toEqual([-16, -12, 100])
  expect((await sheet()).traits.agility).toBe(4)
})

test('a refund returns what was paid, a discounted price too', async () => {
  const { api, buy, sheet } = await withSamurai()
  const { lineIds } = await buy({ trait: 'void', price: 11 })
  expect(await api.advancement.refund({ lineId: lineIds[0] })).toEqual({
    refunded: 11,
    unspent: 100,
  })
  expect((await sheet()).traits.void).toBe(2)
  await expect(api.advancement.refund({ lineId: lineIds[0] })).rejects.toThrow('not a purchase')
})

test('a rank is not refunded while a later rank or an emphasis rests on it, even by force', async () => {
  const { forced, buy } = await withSamurai()
  const { lineIds } = await buy({ skill: 'kenjutsu', rank: 3 })
  await expect(
    forced.ledgers.amend({ ledger: 'xp', id: lineIds[1], voided: true }),
  ).rejects.toThrow('rank 3 rests on it')
  await buy({ skill: 'kenjutsu', emphasis: 'Katana' })
  await buy({ skill: 'kenjutsu', emphasis: 'No-dachi' })
  await expect(forced.advancement.refund({ lineId: lineIds[2] })).rejects.toThrow(
    'an emphasis rests',
  )
  await expect(buy({ skill: 'kenjutsu', emphasis: 'Wakizashi' })).rejects.toThrow(
    'limit: Kenjutsu 3 holds only 2',
  )
  await expect(buy({ skill: 'kenjutsu', emphasis: 'katana' })).rejects.toThrow('already')
})

test('a refunded rank comes back only if it is still the next one', async () => {
  const { api, buy, sheet } = await withSamurai()
  const { lineIds } = await buy({ skill: 'battle', rank: 2 })
  for (const lineId of lineIds.toReversed()) await api.advancement.refund({ lineId })
  const restore = (id) => api.ledgers.amend({ ledger: 'xp', id, voided: false })
  await expect(restore(lineIds[1])).rejects.toThrow('bought in turn')
  await restore(lineIds[0])
  expect((await sheet()).skills).toEqual({ battle: 1 })
})

test('spending more than the balance is a limit, whether by a purchase or by voiding an award', async () => {
  const { api, forced, id, buy, lines } = await withSamurai({ xpEarned: 13, xpUnspent: 13 })
  await buy({ trait: 'agility' })
  await expect(buy({ trait: 'stamina' })).rejects.toThrow('limit: Aki is 11 XP short')
  const award = (await lines()).at(-1)
  await expect(api.ledgers.amend({ ledger: 'xp', id: award.id, voided: true })).rejects.toThrow(
    '12 XP short',
  )
  expect((await forced.advancement.buy({ characterId: id, trait: 'stamina' })).unspent).toBe(-11)
})

test.each([
  [{}, 'Name one thing'],
  [{ trait: 'agility', skill: 'battle' }, 'Name one thing'],
  [{ trait: 'agility', rank: 2 }, 'already on the sheet'],
  [{ trait: 'agility', rank: 4, price: 3 }, 'one at a time'],
  [{ trait: 'void' }, 'no rank 11'],
  [{ skill: 'juggling' }, 'no skill “juggling”'],
  [{ skill: 'battle', emphasis: 'Skirmish' }, 'at least one rank'],
])('the order %j is refused and changes nothing', async (order, reason) => {
  const { buy, dump } = await withSamurai({ traits: { void: 10 } })
  const before = dump()
  await expect(buy(order)).rejects.toThrow(reason)
  expect(dump()).toEqual(before)
})

test('where study is required, a rank needs a teacher or a book from the stated rank on', async () => {
  const { api, db, buy } = await withSamurai()
  await api.campaign.update({ studyRequired: 'lore', studyFromRank: 2 })
  await buy({ skill: 'lore_law' })
  await buy({ skill: 'battle', rank: 2 })
  await expect(buy({ skill: 'lore_law' })).rejects.toThrow(/limit: .*needs a book or a teacher/)
  const { lineIds } = await buy({ skill: 'lore_law', teacher: 'Old Mei' })
  const line = await db()
    .selectFrom('xp_lines')
    .selectAll()
    .where('id', '=', lineIds[0])
    .executeTakeFirst()
  expect(line).toMatchObject({ source: 'teacher', teacher: 'Old Mei', rank: 2 })
  await api.campaign.update({ studyRequired: 'list', studySkills: ['battle'] })
  await buy({ skill: 'lore_law' })
  await expect(buy({ skill: 'battle' })).rejects.toThrow('needs a book')
})

test('Honor 6.5 raised by 0.1 five times is exactly 7.0, and counts as rank 7', async () => {
  const entries = [
    {
      kind: 'advantage',
      name: 'Upright',
      modifiers: [{ target: 'reduction', flat: 1, per: 'honor' }],
    },
  ]
  const { api, sheet } = await withSamurai({ standing: { honor: 6.5 }, entries })
  for (let times = 0; times < 5; times++) await api.advancement.award({ standing: { honor: 0.1 } })
  expect(await sheet()).toMatchObject({ standing: { honor: 7 }, reduction: { total: 7 } })
  await expect(api.advancement.award({ standing: { honor: 3.1 } })).rejects.toThrow(
    'limit: Aki would have Honor 10.1',
  )
})

test('a party award goes to the active player characters alone', async () => {
  const { api, id } = await withSamurai()
  const away = await api.characters.create({ name: 'Ben' })
  await api.characters.create({ name: 'Guard', kind: 'npc' })
  await api.characters.setFate({ id: away.id, fate: 'absent' })
  expect(await api.advancement.award({ xp: 4 })).toEqual({ characterIds: [id] })
  expect((await api.characters.sheet(away)).xp.unspent).toBe(40)
})

test('a new insight rank is taken in any school, which gives its technique and nothing else', async () => {
  const traits = {
    reflexes: 3,
    awareness: 3,
    stamina: 3,
    willpower: 3,
    agility: 3,
    intelligence: 3,
    void: 3,
  }
  const { api, id, buy, sheet } = await withSamurai({ school: 'crane_kakita_bushi_school', traits })
  const take = () =>
    api.advancement.takeSchoolRank({
      characterId: id,
      school: 'crab_hida_bushi_school',
      technique: { name: 'Stand' },
    })
  await expect(take()).rejects.toThrow('limit: Aki has not reached insight rank 2')
  await buy({ skill: 'battle', rank: 4 })
  const before = await sheet()
  expect(before).toMatchObject({ insightRank: 2, ranksToTake: 1 })
  expect(await take()).toEqual({ schoolRank: 1 })
  expect(await sheet()).toMatchObject({
    ranksToTake: 0,
    traits: before.traits,
    entries: [{ name: 'Stand' }],
  })
  await api.advancement.giveUpSchoolRank({ characterId: id })
  expect(await sheet()).toEqual(before)
})

test('any purchases, refunded from the last, give back the same sheet', async () => {
  const { api, buy, sheet } = await withSamurai({
    xpEarned: 900,
    xpUnspent: 900,
    skills: { battle: 2 },
  })
  const before = await sheet()
  const order = fc.record({
    what: fc.constantFrom(
      { trait: 'void' },
      { trait: 'agility' },
      { skill: 'battle' },
      { skill: 'courtier' },
    ),
    price: fc.option(fc.nat(30), { nil: undefined }),
  })
  const property = fc.asyncProperty(fc.array(order, { maxLength: 6 }), async (orders) => {
    const bought = []
    for (const { what, price } of orders) bought.push(await buy({ ...what, price }))
    expect((await sheet()).xp.spent).toBe(bought.reduce((sum, { paid }) => sum + paid, 0))
    for (const { lineIds } of bought.toReversed())
      await api.advancement.refund({ lineId: lineIds[0] })
    expect(await sheet()).toEqual(before)
  })
  await fc.assert(property, { numRuns: 15 })
})

test('a rank unlocked by a book is offered, bought once, and unlocked again by a refund', async () => {
  const { api } = await openCampaign({ sample: true })
  const [{ id: characterId }] = await api.characters.list({ search: 'Michiyo' })
  const offer = async () =>
    (await api.advancement.offers({ characterId })).skills.find(({ skill }) => skill === 'battle')
  const before = await offer()
  const order = { characterId, skill: 'battle', bookId: before.book.bookId }
  const { lineIds } = await api.advancement.buy(order)
  expect((await api.advancement.latest({ characterId }))[0].what.values.title).toBe(
    before.book.title,
  )
  await expect(api.advancement.buy(order)).rejects.toThrow('limit:')
  await api.advancement.refund({ lineId: lineIds[0] })
  expect(await offer()).toEqual(before)
})

test('a rank raised by hand and lowered again leaves given and bought ranks as they were', async () => {
  const { api } = await openCampaign()
  const { id } = await api.characters.create({ name: 'Ume', xpEarned: 50, xpUnspent: 50 })
  const give = (battle) => api.characters.update({ id, skills: { battle } })
  const buy = () => api.advancement.buy({ characterId: id, skill: 'battle' })
  await buy()
  await give(3)
  const { lineIds } = await buy()
  await give(5)
  await give(4)
  await expect(give(3)).rejects.toThrow('refund it')
  await api.advancement.refund({ lineId: lineIds[0] })
  expect(await api.characters.sheet({ id })).toMatchObject({
    skills: { battle: 3 },
    xp: { unspent: 49 },
  })
})
