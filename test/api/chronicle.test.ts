import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'

async function withParty() {
  const campaign = await openCampaign()
  const add = async (name, kind = 'pc') => (await campaign.api.characters.create({ name, kind })).id
  return { ...campaign, add, aiko: await add('Doji Aiko'), ren: await add('Kakita Rén') }
}
const told = (recap) => recap.events.filter(({ kind }) => kind === 'story').map(({ text }) => text)

test('a session takes the next number and the active party', async () => {
  const { api, add } = await withParty()
  await add('A passer-by', 'npc')
  await api.chronicle.addSession({ number: 46 })
  const { id, number } = await api.chronicle.addSession({})
  expect(number).toBe(47)
  const { present } = await api.chronicle.session({ id })
  expect(present.map(({ name }) => name)).toEqual(['Doji Aiko', 'Kakita Rén'])
})

test('an award goes to those present, and follows its ledger line', async () => {
  const { api, aiko, db } = await withParty()
  const { id } = await api.chronicle.addSession({ characterIds: [aiko] })
  await api.chronicle.award({ sessionId: id, xp: 4, standing: { glory: 0.3 } })
  expect((await api.chronicle.session({ id })).awards).toMatchObject([
    { characterId: aiko, xp: 4, standing: { glory: 0.3 } },
  ])
  const line = await db().selectFrom('xp_lines').selectAll().where('amount', '=', 4).execute()
  expect(line).toHaveLength(1)
  await api.ledgers.amend({ ledger: 'xp', id: line[0].id, voided: true })
  expect((await api.chronicle.session({ id })).awards).toMatchObject([{ xp: 0 }])
})

test('bad input is refused by name', async () => {
  const { api } = await withParty()
  const { id } = await api.chronicle.addSession({ characterIds: [] })
  await expect(api.chronicle.award({ sessionId: id, xp: 1 })).rejects.toThrow('marked present')
  await expect(api.chronicle.addSession({ playedOn: '2026-02-30' })).rejects.toThrow('date of play')
  await expect(api.chronicle.note({ id: 9 })).rejects.toThrow('no note with the id 9')
  await expect(api.chronicle.markSecret({ id: 999, secret: true })).rejects.toThrow('id 999')
})

test('a link ignores accents, survives a rename and an edit, and leads back', async () => {
  const { api, ren } = await withParty()
  const { id } = await api.chronicle.addNote({ title: 'Debts', text: '[[kakita ren]], [[Kakita]]' })
  await api.characters.update({ id: ren, name: 'The Grey Crane' })
  await api.chronicle.updateNote({ id, text: 'Owed by [[kakita ren|him]].' })
  expect((await api.chronicle.note({ id })).links).toEqual([
    { label: 'kakita ren', kind: 'character', id: ren, name: 'The Grey Crane' },
  ])
  const mentions = () => api.chronicle.mentions({ kind: 'character', id: ren })
  expect(await mentions()).toMatchObject([{ kind: 'note', id, title: 'Debts' }])
  await api.characters.remove({ id: ren })
  expect((await api.chronicle.note({ id })).links).toEqual([])
  await api.history.undo()
  expect(await mentions()).toHaveLength(1)
  await api.chronicle.updateNote({ id, text: 'Paid.' })
  expect(await mentions()).toEqual([])
})

test('a pick tells two namesakes apart', async () => {
  const { api, add } = await withParty()
  const twin = await add('Doji Aiko', 'npc')
  const links = [{ label: 'Doji Aiko', kind: 'character', id: twin }]
  const { id } = await api.chronicle.addNote({ title: 'Twin', text: '[[Doji Aiko]]', links })
  expect((await api.chronicle.note({ id })).links).toMatchObject([{ id: twin }])
})

test('a recap leaves out secret lines, and notes until they are shared', async () => {
  const { api } = await withParty()
  await api.chronicle.addSession({})
  await api.chronicle.addEvent({ text: 'The feast' })
  await api.chronicle.addEvent({ text: 'The poison' })
  await api.chronicle.markSecret({ id: (await api.chronicle.events({}))[0].id, secret: true })
  await api.chronicle.addNote({ title: 'The poisoner' })
  await api.chronicle.addNote({ title: 'The menu', secret: false })
  const recap = await api.chronicle.recap({})
  expect(told(recap)).toEqual(['The feast'])
  expect(recap.notes.map(({ title }) => title)).toEqual(['The menu'])
  expect(JSON.stringify(recap)).not.toContain('poison')
  expect(await api.chronicle.events({ secret: true, kind: 'story' })).toMatchObject([
    { text: 'The poison' },
  ])
})

test('each line is in the recap of the session under way, even when sessions share a day', async () => {
  const steps = fc.array(fc.constantFrom('session', 'line', 'line', 'day'), { maxLength: 14 })
  const property = fc.asyncProperty(steps, async (drawn) => {
    const { api } = await openCampaign()
    const expected = new Map()
    let current
    for (const [index, step] of ['session', ...drawn].entries()) {
      if (step === 'session') expected.set((await api.chronicle.addSession({})).id, (current = []))
      else if (step === 'day') await api.calendar.advance({ days: 1 })
      else {
        await api.chronicle.addEvent({ text: `Line ${index}` })
        current.push(`Line ${index}`)
      }
    }
    for (const [sessionId, lines] of expected)
      expect(told(await api.chronicle.recap({ sessionId }))).toEqual(lines)
  })
  await fc.assert(property, { seed: 8, numRuns: 8 })
})

test('lines come by game day, a page at a time, between two days', async () => {
  const { api } = await openCampaign()
  for (const day of [5, 9, 7, 3]) await api.chronicle.addEvent({ text: 'Rain', day })
  const days = async (filter) => (await api.chronicle.events(filter)).map(({ day }) => day)
  expect(await days({ limit: 2, offset: 1 })).toEqual([7, 5])
  expect(await days({ fromDay: 5, toDay: 7 })).toEqual([7, 5])
  expect(await api.chronicle.kinds()).toEqual(['story'])
})

test('a report tells the story in order, and its hidden lines only when asked', async () => {
  const { api, aiko, db } = await withParty()
  const { id } = await api.encounters.create({ kind: 'skirmish', name: 'The ford' })
  await api.encounters.addCombatants({ id, side: 'a', characterIds: [aiko] })
  await api.encounters.addCombatants({ id, side: 'b', opponent: { name: 'Ronin' } })
  expect(await api.chronicle.report({ id })).toMatchObject({ summary: null, story: [] })
  await api.encounters.start({ id })
  await api.encounters.autoplay({ id })
  const hidden = { text: { key: 'history.change' }, secret: true }
  await db()
    .insertInto('encounter_events')
    .values({ encounterId: id, event: JSON.stringify(hidden), secret: 1 })
    .execute()
  const { sides, story } = await api.chronicle.report({ id })
  expect(sides.map(({ fates }) => fates.map(({ name }) => name))).toEqual([
    ['Doji Aiko'],
    ['Ronin'],
  ])
  expect(story.map(({ text }) => text)).not.toContainEqual(hidden.text)
  expect((await api.chronicle.report({ id, withSecrets: true })).story.at(-1).text).toEqual(
    hidden.text,
  )
})
