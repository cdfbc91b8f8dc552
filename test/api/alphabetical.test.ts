import { expect, test } from 'vitest'
import { alphabetical } from '../../electron/db/alphabetical'
import { openCampaign } from '../support/campaign'

test('names sort as in a dictionary, accents and capitals among their letters', async () => {
  const { api } = await openCampaign()
  const names = ['Daini', 'Ébi', 'emi', 'Léa', 'Lune', 'Ōta', 'Zen']
  for (const name of names.toReversed()) await api.characters.create({ name, kind: 'npc' })
  expect((await api.campaign.people()).map(({ name }) => name)).toEqual(names)
})

test.each([
  ['characters', 'name', 'kind'],
  ['entries', 'name', 'characterId'],
  ['books', 'title', undefined],
  ['armies', 'name', undefined],
])('a page of %s in that order comes from an index', async (table, column, filter) => {
  const { db, backend } = await openCampaign()
  const plan = db()
    .selectFrom(table)
    .select('id')
    .$if(filter !== undefined, (rows) => rows.where(filter, '=', 1))
    .orderBy(alphabetical(column))
    .limit(100)
    .compile()
  const steps = backend()
    .session.current()
    .sqlite.prepare(`EXPLAIN QUERY PLAN ${plan.sql}`)
    .all(plan.parameters)
  expect(steps.map(({ detail }) => detail).join()).not.toContain('TEMP B-TREE')
})
