import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'
import { inEnglish, untranslated } from '../support/phrases'
import { withSqlite } from './harms'

/** A little of everything, made through the app's own methods. */
async function played() {
  const campaign = await openCampaign()
  const { api } = campaign
  const create = (name) =>
    api.characters.create({ name, kind: 'pc', xpEarned: 50, xpUnspent: 50, zeni: 100 })
  const [{ id }, other] = [await create('Ume'), await create('Kiku')]
  await api.advancement.buy({ characterId: id, skill: 'kenjutsu' })
  await api.entries.add({ characterId: id, kind: 'advantage', name: 'Lucky', price: 3 })
  await api.money.give({ fromId: id, toId: other.id, amount: 5 })
  await api.items.create({ base: 'katana', ownerId: id })
  await api.library.addBook({ title: 'Niten', thoroughness: 1, copy: {} })
  await api.library.lend({ copyId: 1, borrowerId: id })
  await api.armies.addUnit({
    armyId: (await api.armies.create({ name: 'Lion' })).id,
    name: 'Spears',
    headCount: 10,
  })
  await api.dice.roll({ pool: '3k2' })
  const fight = await api.encounters.create({ kind: 'skirmish', name: 'Ambush' })
  await api.encounters.addCombatants({ id: fight.id, side: 'a', characterIds: [id] })
  await api.encounters.addCombatants({ id: fight.id, side: 'b', opponent: { name: 'Ronin' } })
  await api.encounters.start({ id: fight.id })
  await api.encounters.autoplay({ id: fight.id, until: 'move' })
  return campaign
}

async function findingsAfter(sql) {
  const { api, path } = await played()
  withSqlite(path, `PRAGMA foreign_keys = OFF; ${sql}`)
  const { ok, faults, warnings } = await api.check.run()
  expect(untranslated([faults, warnings])).toEqual([])
  return {
    ok,
    faults: faults.map(inEnglish).join('\n'),
    warnings: warnings.map(inEnglish).join('\n'),
  }
}

test.each(['en', 'fr'])('the sample in %s has neither fault nor warning', async (language) => {
  const { api } = await openCampaign({ sample: true, language })
  expect(await api.check.run()).toMatchObject({ ok: true, faults: [], warnings: [] })
})

test.each([
  ['UPDATE loans SET borrowerId = 9999', 'Row 1 of loans refers to a row of characters'],
  [
    'PRAGMA ignore_check_constraints = ON; UPDATE campaign SET woundMultiplier = 9',
    'CHECK constraint failed in campaign',
  ],
  ["UPDATE events SET text = '{'", 'of events, the value of text cannot be read'],
  ["UPDATE purse_lines SET what = '{}'", 'of purse_lines, the value of what cannot be read'],
  ["UPDATE books SET modifiers = '[1]'", 'of books, the value of modifiers'],
  ["UPDATE rolls SET rolled = '[]'", 'of rolls, the value of rolled'],
  ["UPDATE history SET changes = replace(changes, 'loans', 'pictures')", 'of the undo history'],
  ["UPDATE characters SET typedAttack = 'lots'", 'Cannot read Ume.'],
  ["UPDATE xp_lines SET amount = 4 WHERE kind = 'skill'", 'ledger of Ume has the wrong sign'],
  ["UPDATE xp_lines SET subject = 'juggling' WHERE kind = 'skill'", 'no skill “juggling”'],
  ["UPDATE entries SET characterId = characterId + 1 WHERE name = 'Lucky'", 'on another sheet'],
  ['UPDATE purse_lines SET amount = 6 WHERE amount = 5', 'The two sides of the payment'],
  ['UPDATE troop_lines SET amount = 1 << 60', 'too large to add up'],
  ["UPDATE items SET weapon = '3' WHERE base = 'katana'", 'Cannot read item '],
  ['UPDATE loans SET dueDay = lentDay - 1', '“Niten” is due back before it was lent'],
  ["UPDATE units SET warfare = '7'", 'Cannot read Spears.'],
  ["UPDATE encounters SET state = '{}'", 'Cannot read Ambush.'],
  ["UPDATE encounter_steps SET state = '{}'", 'Cannot read Ambush.'],
  ["UPDATE encounters SET status = 'ended'", 'Ambush is marked as over'],
])('%s is a fault', async (sql, text) => {
  expect(await findingsAfter(sql)).toMatchObject({
    ok: false,
    faults: expect.stringContaining(text),
  })
})

test('what the GM forced is a warning, and no fault', async () => {
  const { api, forced } = await played()
  expect(await api.check.run()).toMatchObject({ ok: true, warnings: [] })
  const characterId = (
    await api.characters.create({ name: 'Taro', kind: 'pc', xpEarned: 0, xpUnspent: 0 })
  ).id
  await forced.money.add({ characterId, amount: -7 })
  await forced.advancement.buy({ characterId, skill: 'kenjutsu', bookId: 1, price: 99 })
  await forced.armies.recordTroops({ unitId: 1, amount: -12 })
  const { ok, warnings } = await api.check.run()
  expect(ok).toBe(true)
  expect(warnings.map(({ key }) => key).sort()).toEqual([
    'character.shortOfXp',
    'check.belowNoTroops',
    'check.beyondReading',
    'check.overdrawn',
  ])
})
