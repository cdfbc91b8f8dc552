import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'
import { untranslated } from '../support/phrases'

const traits = { body: 8, speed: 6, mind: 6, will: 4, career: 6 }

async function withHero() {
  const campaign = await openCampaign({ games: ['usagi'] })
  const { usagi } = campaign.api
  const named = Object.fromEntries((await usagi.entries()).map(({ name, id }) => [name, id]))
  const marks = [
    { skillId: named.Sword, marks: 9 },
    { skillId: named.Bow, marks: 4 },
  ]
  const hero = { name: 'Hana', traits, speciesId: named.Rabbit, careerId: named.Bodyguard, marks }
  const { id } = await usagi.create(hero)
  const poolOf = async (skill) =>
    (await usagi.sheet({ id })).skills.find(({ name }) => name === skill).pool
  return { ...campaign, usagi, named, hero, id, poolOf }
}

test('a new character gets the gifts of the d8, the species and the career', async () => {
  const { usagi, id, poolOf } = await withHero()
  const { gifts } = await usagi.sheet({ id })
  expect(gifts.map(({ name }) => name)).toEqual([
    'Broad back',
    'Great leap',
    'Second wind',
    'Watchful sleep',
  ])
  expect([await poolOf('Sword'), await poolOf('Dodge'), await poolOf('Haggling')]).toEqual([
    'd8 d8 d6',
    'd6 d6',
    'd4',
  ])
  expect(await usagi.list({ search: 'RABBIT' })).toMatchObject([{ id, careerName: 'Bodyguard' }])
})

test('creation rules bind player characters, unless forced', async () => {
  const { usagi, forced, hero, named } = await withHero()
  await expect(usagi.create({ ...hero, marks: [] })).rejects.toThrow('13 marks, not 0')
  await forced.usagi.create({ ...hero, marks: [] })
  await usagi.create({ ...hero, kind: 'npc', marks: [] })
  await expect(usagi.create({ ...hero, speciesId: named.Sword })).rejects.toThrow('No species')
  expect(await usagi.list()).toHaveLength(3)
})

test('later marks are a ledger that can be mended, and follow the ladder', async () => {
  const { api, usagi, id, named, poolOf } = await withHero()
  await usagi.addMarks({ id, skillId: named.Sword, reason: 'A duel' })
  expect(await poolOf('Sword')).toBe('d10 d8 d6')
  await api.campaign.update({ usagiLadder: 'published' })
  expect(await poolOf('Sword')).toBe('d12 d12 d8 d6')
  const [line] = await api.ledgers.lines({ ledger: 'usagiMarks', ownerId: id })
  const amend = (change) => api.ledgers.amend({ ledger: 'usagiMarks', id: line.id, ...change })
  await expect(amend({ amount: '-10' })).rejects.toThrow('from 0 to 50')
  await amend({ voided: true })
  expect(await poolOf('Sword')).toBe('d12 d10 d8 d6')
})

test('a test takes real dice against fixed numbers, and is logged', async () => {
  const { usagi, id, named } = await withHero()
  const asked = { id, skillId: named.Dodge, against: '4' }
  expect((await usagi.odds(asked)).chance).toBeCloseTo(1 - (4 / 6) ** 2, 12)
  await expect(usagi.test({ ...asked, typed: '7 1' })).rejects.toThrow('cannot show')
  await usagi.test({ ...asked, typed: '5 6' })
  expect(await usagi.log({ id })).toMatchObject([{ faces: [6, 5], result: 'totalVictory' }])
})

test('deleting an entry or a character is undone whole', async () => {
  const { api, usagi, id, named, dump } = await withHero()
  const before = dump()
  for (const name of ['Sword', 'Great leap', 'Rabbit', 'Broad back'])
    expect(await usagi.removeEntry({ id: named[name] })).toEqual({ sheets: 1 })
  expect(await usagi.sheet({ id })).toMatchObject({ speciesId: null, gifts: { length: 2 } })
  await usagi.remove({ id })
  for (let step = 0; step < 5; step++) await api.history.undo()
  expect(dump()).toEqual(before)
})

test('the lists refuse a name twice, and a skill given by a species', async () => {
  const { usagi, named } = await withHero()
  await expect(usagi.addEntry({ kind: 'species', name: 'rabbit' })).rejects.toThrow('already has')
  await expect(usagi.updateEntry({ id: named.Cat, grantIds: [named.Bow] })).rejects.toThrow(
    'cannot give',
  )
})

test('a fight starts from the sheets as they stand, and its hits can be applied and withdrawn', async () => {
  const { api, usagi, id: hero } = await withHero()
  const { id } = await api.encounters.create({ kind: 'usagi', name: 'Ambush' })
  await usagi.addFighters({ encounterId: id, faction: 'a', party: true })
  await expect(usagi.addFighters({ encounterId: id, faction: 'b', ids: [hero] })).rejects.toThrow(
    'already',
  )
  await expect(api.encounters.start({ id })).rejects.toThrow('two factions')
  await usagi.addFighters({ encounterId: id, faction: 'b', extras: { name: 'Rat' } })
  await usagi.update({ id: hero, hits: 1 })
  await api.encounters.start({ id })
  await usagi.addFighters({ encounterId: id, faction: 'b', extras: { name: 'Rat', count: 2 } })
  await api.encounters.move({
    id,
    move: { type: 'adjust', who: `sheet-${hero}`, changes: { hits: 3 } },
  })
  expect((await api.encounters.get({ id })).outcome).toMatchObject({ winner: 'b' })
  await api.encounters.apply({ id })
  expect(await usagi.sheet({ id: hero })).toMatchObject({ hits: 3, fallen: true })
  await api.encounters.withdraw({ id })
  expect(await usagi.sheet({ id: hero })).toMatchObject({ hits: 1 })
})

test('the sample has four animals and an open fight that can be played out', async () => {
  const { api } = await openCampaign({ sample: true, language: 'fr' })
  expect(await api.usagi.list()).toHaveLength(4)
  const [{ id, status }] = await api.encounters.list({ kind: 'usagi' })
  expect(status).toBe('open')
  const played = await api.encounters.autoplay({ id })
  expect([played.status, untranslated(played)]).toEqual(['ended', []])
})

test('with the other game turned off, its encounters and its calendar stand aside', async () => {
  const { api } = await openCampaign({ sample: true })
  const kinds = (rows) => [...new Set(rows.map(({ kind }) => kind))]
  expect((await api.calendar.preview({ days: 60 })).stipends).not.toEqual([])
  await api.campaign.update({ games: ['usagi'] })
  expect(kinds(await api.encounters.list())).toEqual(['usagi'])
  expect(kinds(await api.calendar.upcoming())).toEqual(['reminder'])
  expect(await api.calendar.preview({ days: 60 })).toMatchObject({
    shares: [],
    loans: [],
    stipends: [],
  })
})
