import { expect, test } from 'vitest'
import { CAST } from '../../electron/api/app/sample'
import { openCampaign } from '../support/campaign'

test('the sample has its whole cast, and a party of five with XP to spend', async () => {
  const { api } = await openCampaign({ sample: true })
  const everyone = await api.characters.list({})
  expect(everyone.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.values(CAST)))
  const party = everyone.filter(({ kind }) => kind === 'pc')
  expect(party).toHaveLength(5)
  for (const { xpUnspent } of party) expect(xpUnspent).toBeGreaterThan(0)
})

test('a new campaign has six templates at three strengths, each stronger than the last', async () => {
  const { api } = await openCampaign()
  const templates = await api.characters.templates({})
  expect(templates).toHaveLength(18)
  const sheets = await Promise.all(templates.map(({ id }) => api.characters.sheet({ id })))
  sheets.forEach((sheet, index) => {
    if (index % 3 > 0) expect(sheet.insight.total).toBeGreaterThan(sheets[index - 1].insight.total)
  })
  expect(await api.characters.list({})).toEqual([])
})
