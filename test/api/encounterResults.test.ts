import { expect, test } from 'vitest'
import { loadStanding } from '../../electron/db/samurai'
import { openWithDuellists } from '../support/encounters'

test('a samurai who ends one fight with 12 wounds starts the next with 12', async () => {
  const { api, begin, cut, aiko, row } = await openWithDuellists()
  const id = await begin()
  await cut(id, 12)
  expect((await row(aiko)).wounds).toBe(0)
  await api.encounters.apply({ id })
  const next = await api.encounters.get({ id: await begin('skirmish') })
  expect(next.combatants[0].track.wounds).toBe(12)
})

test('results add to a sheet edited meanwhile, and withdrawing them leaves later edits', async () => {
  const { api, begin, cut, aiko, row } = await openWithDuellists()
  const id = await begin()
  await api.characters.wound({ id: aiko, amount: 3 })
  await cut(id, 12)
  await api.encounters.apply({ id })
  expect((await row(aiko)).wounds).toBe(15)
  await expect(api.encounters.apply({ id })).rejects.toThrow('already applied')
  await expect(api.encounters.stepBack({ id })).rejects.toThrow('already applied')
  await api.characters.wound({ id: aiko, amount: 2 })
  await api.encounters.withdraw({ id })
  expect((await row(aiko)).wounds).toBe(5)
  await expect(api.encounters.withdraw({ id })).rejects.toThrow('have not been applied')
})

test('a character deleted meanwhile breaks neither the encounter nor its results', async () => {
  const { api, begin, cut, aiko } = await openWithDuellists()
  const id = await begin()
  await api.characters.remove({ id: aiko })
  await cut(id, 12)
  expect((await api.encounters.results({ id })).lines).toMatchObject([
    { who: 'Aiko', amount: 12, current: null },
  ])
  expect(await api.encounters.apply({ id })).toEqual({ written: 0 })
})

test('edited amounts and awards are what is written, and withdrawing leaves no trace', async () => {
  const { api, begin, cut, aiko, goro, row, db, dump } = await openWithDuellists()
  const id = await begin()
  await cut(id, 12)
  const before = dump()
  const { glory } = await loadStanding(db(), goro)
  await api.encounters.apply({
    id,
    amounts: [{ line: 0, amount: 1 }],
    awards: [{ characterId: goro, standing: 'glory', points: 4 }],
  })
  expect((await row(aiko)).wounds).toBe(1)
  expect((await loadStanding(db(), goro)).glory).toBe(glory + 4)
  expect(dump().events.at(-1)).toMatchObject({ subjectKind: 'encounter', subjectId: id })
  await api.encounters.withdraw({ id })
  expect(dump()).toEqual(before)
})

test('a death is written with its cause, and withdrawn', async () => {
  const { api, begin, cut, aiko, row } = await openWithDuellists()
  const id = await begin()
  await cut(id, 90)
  await api.encounters.apply({ id })
  expect(await row(aiko)).toMatchObject({ fate: 'dead', fateCause: 'At the ford' })
  await api.encounters.withdraw({ id })
  expect(await row(aiko)).toMatchObject({ fate: 'active', wounds: 0 })
})

test('someone made on the spot can be given a sheet, once', async () => {
  const { api, cut, goro, row } = await openWithDuellists()
  const { id } = await api.encounters.create({ kind: 'duel', name: 'On the road' })
  const {
    ids: [who],
  } = await api.encounters.addCombatants({
    id,
    side: 'a',
    opponent: { name: 'Ronin', armorTn: 22 },
  })
  await api.encounters.addCombatants({ id, side: 'b', characterIds: [goro] })
  await api.encounters.start({ id })
  await cut(id, 6)
  const { characterId } = await api.encounters.keep({ id, who })
  expect(await row(characterId)).toMatchObject({
    kind: 'npc',
    name: 'Ronin',
    wounds: 6,
    typedArmorTn: 22,
  })
  await expect(api.encounters.keep({ id, who })).rejects.toThrow('already has a sheet')
})

test('deleting an encounter is undone whole', async () => {
  const { api, begin, cut, dump } = await openWithDuellists()
  const id = await begin()
  await cut(id, 12)
  await api.encounters.apply({ id })
  const before = dump()
  await api.encounters.remove({ id })
  expect(dump().encounter_events).toEqual([])
  await api.history.undo()
  expect(dump()).toEqual(before)
})
