import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'

test('deleting any set at once is deleting each in turn, and is undone in one step', async () => {
  const { api, dump } = await openCampaign({ sample: true })
  const everyone = (await api.characters.matching()).map(({ id }) => id)
  const before = dump()
  const sets = fc.shuffledSubarray(everyone, { minLength: 2, maxLength: 6 })
  await fc.assert(
    fc.asyncProperty(sets, fc.constantFrom(undefined, true), async (ids, leaveBelongings) => {
      for (const id of ids) await api.characters.remove({ id, leaveBelongings })
      const inTurn = dump()
      for (let left = ids.length; left > 0; left--) await api.history.undo()
      await api.characters.removeMany({ ids, leaveBelongings })
      expect(dump()).toEqual(inTurn)
      expect((await api.history.undo()).undone.values).toEqual({ count: ids.length })
      expect(dump()).toEqual(before)
    }),
    { numRuns: 8 },
  )
})

test('what goes and what stays are added up, each character by their own rule', async () => {
  const { api } = await openCampaign()
  const make = async (kind, weapons, zeni) =>
    (await api.characters.create({ name: kind, kind, weapons, zeni })).id
  const ids = [
    await make('npc', ['katana', 'yari'], 100),
    await make('pc', ['katana'], 7),
    await make('npc', ['yari'], 20),
  ]
  const items = (count) => ({ key: 'equipment.itemCount', values: { count } })
  expect(await api.characters.removeMany({ ids: [...ids, ids[0]] })).toEqual({
    count: 3,
    gone: [items(3), { zeni: 127 }],
    left: [items(1)],
  })
})

test('no one is deleted if one is unknown, or if they are too many', async () => {
  const { api, dump } = await openCampaign()
  const { id } = await api.characters.create({ name: 'Goro', kind: 'npc' })
  const before = dump()
  await expect(api.characters.removeMany({ ids: [id, 9999] })).rejects.toThrow(/9,?999/)
  await expect(api.characters.removeMany({ ids: Array(1001).fill(id) })).rejects.toThrow('1,000')
  expect(dump()).toEqual(before)
})

test('those who match are those of the list', async () => {
  const { api } = await openCampaign({ sample: true })
  const ids = (rows) => rows.map(({ id }) => id).sort()
  for (const filter of [{}, { kind: 'template' }, { kind: 'npc', search: 'O' }]) {
    const listed = await api.characters.list(filter)
    expect(listed.length).toBeGreaterThan(0)
    expect(ids(await api.characters.matching(filter))).toEqual(ids(listed))
  }
})
