import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'

async function openWith(kind) {
  const campaign = await openCampaign()
  const { api } = campaign
  const { id } = await api.characters.create({
    name: 'Goro',
    kind,
    weapons: ['katana', 'yari'],
    zeni: 100,
  })
  await api.library.addBook({ title: 'Tolls', thoroughness: 1, copy: { ownerId: id } })
  const count = () => [
    campaign.dump().items.filter(({ ownerId }) => ownerId === null).length,
    campaign.dump().copies.length,
  ]
  return { ...campaign, id, count }
}

test('an NPC’s gear and books are deleted with them, and come back on undo', async () => {
  const { api, id, count, dump } = await openWith('npc')
  const before = dump()
  const { gone, left } = await api.characters.remove({ id })
  expect(count()).toEqual([0, 0])
  expect(left).toEqual([])
  expect(gone).toContainEqual({ zeni: 100 })
  expect(gone).toHaveLength(3)
  await api.history.undo()
  expect(dump()).toEqual(before)
})

test.each([
  ['pc', undefined],
  ['npc', true],
])('a deleted %s can leave gear and books to the party', async (kind, leaveBelongings) => {
  const { api, id, count } = await openWith(kind)
  const { gone, left } = await api.characters.remove({ id, leaveBelongings })
  expect(count()).toEqual([2, 1])
  expect(left).toHaveLength(2)
  expect(gone).toEqual([{ zeni: 100 }])
})

test('a stipend pays as it was last edited, and no more once deleted', async () => {
  const { api, id: characterId } = await openWith('pc')
  const { id } = await api.calendar.addStipend({
    characterId,
    name: 'Rice',
    amount: '1 koku',
    everyDays: 7,
  })
  await api.calendar.updateStipend({ id, amount: '3 bu' })
  await expect(api.calendar.updateStipend({ id, amount: '0 koku' })).rejects.toThrow()
  await api.calendar.advance({ days: 14 })
  await api.calendar.removeStipend({ id })
  await api.calendar.advance({ days: 14 })
  expect(await api.characters.sheet({ id: characterId })).toMatchObject({ zeni: 160 })
})

test('a reminder can be moved, stopped from repeating and deleted', async () => {
  const { api } = await openCampaign()
  const { today } = await api.campaign.get()
  const { id } = await api.calendar.addReminder({ text: 'Tax', day: today + 1, everyDays: 7 })
  await api.calendar.updateReminder({ id, day: today + 3, everyDays: null })
  expect(await api.calendar.reminders()).toMatchObject([
    { text: 'Tax', nextDay: today + 3, everyDays: null },
  ])
  await api.calendar.removeReminder({ id })
  expect(await api.calendar.reminders()).toEqual([])
})

test('a library can be renamed, and deleting it leaves its copies in the party’s baggage', async () => {
  const { api } = await openCampaign()
  const { id } = await api.library.addPlace({ name: 'Dojo' })
  const book = await api.library.addBook({
    title: 'Tolls',
    thoroughness: 1,
    copy: { libraryId: id },
  })
  await api.library.updatePlace({ id, name: 'Temple', withinReach: false })
  expect(await api.library.places()).toEqual([
    { id, name: 'Temple', withinReach: false, copies: 1 },
  ])
  await api.library.removePlace({ id })
  expect((await api.library.book({ id: book.id })).copies).toMatchObject([
    { libraryId: null, ownerId: null },
  ])
})
