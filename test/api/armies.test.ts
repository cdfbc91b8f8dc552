import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'
import { inEnglish } from '../support/phrases'

async function withArmy() {
  const campaign = await openCampaign()
  const { api, db } = campaign
  const { id: characterId } = await db()
    .insertInto('characters')
    .values({ kind: 'pc', name: 'Akodo Ren' })
    .returning('id')
    .executeTakeFirstOrThrow()
  await db()
    .insertInto('given_ranks')
    .values({ characterId, kind: 'skill', subject: 'lore_heraldry', rank: 3 })
    .execute()
  const { id } = await api.armies.create({ name: 'North', general: { characterId } })
  const { id: unitId } = await api.armies.addUnit({ armyId: id, name: 'Spears', day: 10 })
  const { today } = await api.campaign.get({})
  return { ...campaign, id, unitId, characterId, today }
}

test('an army warns once it outgrows its general’s Heraldry', async () => {
  const { api, id, unitId } = await withArmy()
  await api.armies.recordTroops({ unitId, amount: 50 })
  expect((await api.armies.get({ id })).warnings).toEqual([])
  await api.armies.recordTroops({ unitId, amount: 1 })
  const { warnings, strength } = await api.armies.get({ id })
  expect(strength).toBe(151)
  expect(inEnglish(warnings[0])).toContain('Heraldry 4, and Akodo Ren has 3')
})

test('losses beyond the head count are a limit, in a new line or an amended one', async () => {
  const { api, forced, id, unitId } = await withArmy()
  await expect(api.armies.recordTroops({ unitId, amount: -101 })).rejects.toThrow(/limit.*1 more/)
  const line = await api.armies.recordTroops({ unitId, amount: -40 })
  const amendment = { ledger: 'troops', id: line.id, amount: '-130' }
  await expect(api.ledgers.amend(amendment)).rejects.toThrow(/30 more/)
  await forced.ledgers.amend(amendment)
  expect(await api.armies.get({ id })).toMatchObject({ strength: 0, power: 0 })
  await api.armies.updateUnit({ id: unitId, headCount: 25 })
  expect((await api.armies.get({ id })).strength).toBe(25)
})

test('a moved unit stays in the past strength of the army that it left', async () => {
  const { api, id, unitId, today } = await withArmy()
  const south = await api.armies.create({ name: 'South' })
  await api.armies.moveUnit({ id: unitId, armyId: south.id })
  await api.armies.recordTroops({ unitId, amount: -30, day: 20 })
  expect(await api.armies.strength({ id })).toEqual([
    { day: 10, strength: 100 },
    { day: 20, strength: 70 },
    { day: today, strength: 0 },
  ])
  expect(await api.armies.strength(south)).toEqual([{ day: today, strength: 70 }])
})

test('a new general leaves the last one as an officer, who outlives their sheet', async () => {
  const { api, db, id, characterId } = await withArmy()
  await api.armies.appoint({ armyId: id, role: 'general', name: 'Old Goro' })
  await db().deleteFrom('characters').where('id', '=', characterId).execute()
  expect(await api.armies.get({ id })).toMatchObject({
    general: { name: 'Old Goro' },
    officers: [{ name: 'Akodo Ren', characterId: null }],
    heraldry: { held: null, needed: 3 },
  })
})

test('a change of values keeps the others, and asks only about limits that it worsens', async () => {
  const { api, forced, id, unitId } = await withArmy()
  const change = (client, values) => client.armies.updateUnit({ id: unitId, values })
  await change(api, { training: 'green' })
  await expect(change(api, { abilities: { endurance: 5 } })).rejects.toThrow(/^limit/)
  await change(forced, { abilities: { endurance: 5 } })
  await change(api, { abilities: { endurance: 4 } })
  await expect(change(api, { abilities: { endurance: 4, stealth: 3 } })).rejects.toThrow(/Stealth/)
  expect((await api.armies.get({ id })).units[0]).toMatchObject({
    xpLeft: -20,
    values: { training: 'green' },
    profile: { health: { total: 12 } },
  })
})

test('the campaign’s own type gives its values, and cannot be deleted while in use', async () => {
  const { api, id, unitId } = await withArmy()
  const [{ id: _id, en: _en, fr: _fr, own: _own, ...model }] = await api.armies.unitTypes({})
  const type = await api.armies.saveUnitType({ name: 'Naga', definition: { ...model, power: 9 } })
  await api.armies.updateUnit({ id: unitId, values: { type: type.id } })
  expect((await api.armies.get({ id })).power).toBe(12)
  await expect(api.armies.removeUnitType(type)).rejects.toThrow(/Spears/)
})

test('the chart ends on the roster’s strength, moves lose nobody, and undo restores all', async () => {
  const { api, forced, dump, id } = await withArmy()
  const ids = [id, (await api.armies.create({ name: 'South' })).id]
  const start = dump()
  const step = fc.record({
    move: fc.boolean(),
    pick: fc.nat(),
    amount: fc.integer({ min: -80, max: 80 }).filter((amount) => amount !== 0),
    day: fc.integer({ min: 0, max: 30 }),
  })
  const rosters = () => Promise.all(ids.map((id) => api.armies.get({ id })))
  const everyone = async () => (await rosters()).reduce((sum, army) => sum + army.strength, 0)
  const property = fc.asyncProperty(fc.array(step, { maxLength: 6 }), async (steps) => {
    for (const { move, pick, amount, day } of steps) {
      const units = (await rosters()).flatMap((army, side) =>
        army.units.map((unit) => ({ ...unit, other: ids[1 - side] })),
      )
      const unit = units[pick % units.length]
      const before = await everyone()
      const headCount = amount > 0 && amount < unit.headCount ? amount : undefined
      if (move) await api.armies.moveUnit({ id: unit.id, armyId: unit.other, headCount })
      else await forced.armies.recordTroops({ unitId: unit.id, amount, day })
      if (move) expect(await everyone()).toBe(before)
    }
    for (const army of await rosters())
      expect((await api.armies.strength({ id: army.id })).at(-1)?.strength ?? 0).toBe(army.strength)
    for (let left = steps.length; left > 0; left--) await api.history.undo({})
    expect(dump()).toEqual(start)
  })
  await fc.assert(property, { numRuns: 15 })
})

test('a dead general’s command passes to an officer, who then holds one post', async () => {
  const { api, db, id, characterId } = await withArmy()
  const { id: heirId } = await db()
    .insertInto('characters')
    .values({ kind: 'pc', name: 'Heir' })
    .returning('id')
    .executeTakeFirstOrThrow()
  await api.armies.appoint({ armyId: id, characterId: heirId })
  await api.characters.bequeath({ id: characterId, heirs: [{ kind: 'commands', heirId }] })
  expect(await api.armies.get({ id })).toMatchObject({ general: { name: 'Heir' }, officers: [] })
})
