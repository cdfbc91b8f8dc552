import { expect, test } from 'vitest'
import { openWithDuellists } from '../support/encounters'

test.each([
  ['skirmish', (a) => ({ fighters: { [a]: { fourLegs: true } } }), { fighters: {} }],
  [
    'effort',
    (a, b) => ({ engagements: [{ between: [a, b] }], extras: { [a]: {} } }),
    { engagements: [], extras: {} },
  ],
])('someone who leaves a draft (%s) leaves nothing behind', async (kind, said, left) => {
  const { api, draft } = await openWithDuellists()
  const id = await draft(kind)
  const [a, b] = (await api.encounters.get({ id })).combatants.map((one) => one.id)
  await api.encounters.configure({ id, setup: { ...said(a, b), centerBonus: [a, b] } })
  await api.encounters.removeCombatant({ id, who: a })
  const { setup } = await api.encounters.get({ id })
  expect(setup).toEqual(expect.objectContaining({ ...left, centerBonus: [b] }))
})
