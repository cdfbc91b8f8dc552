import { expect, test } from 'vitest'
import { blankMap } from '../../electron/rules/warfare/battleMap'
import { resolver } from '../../electron/rules/warfare/warfareResolver'
import { battlefield } from '../support/battlefield'

const units = [
  { id: 'yari' },
  { id: 'yumi', values: { type: 'archers' } },
  { id: 'oni', side: 'b' },
  { id: 'kappa', side: 'b' },
]
const armies = { a: { bonusOrders: 5 }, b: { bonusOrders: 5 } }
const plain = { shoots: false, envelops: false, aspect: 'front', surrounded: false }
const drawn = (field) => resolver.view(field.state).engagements
const strike = (field, unit, order) => field.order(unit, order).roll(1)
const adjust = (field, unit, set) => field.play({ type: 'adjust', unit, set, reason: '' })

test('a melee is one line, with each side’s attack as the GM stated it', () => {
  const field = battlefield({ units, armies })
  expect(drawn(field)).toEqual([])
  strike(field, 'yari', { kind: 'attack', target: 'oni', position: { aspect: 'flank' } })
  strike(field, 'oni', { kind: 'envelop', target: 'yari', position: { surrounded: true } })
  expect(drawn(field)).toEqual([
    {
      between: ['yari', 'oni'],
      contact: true,
      assaults: [
        { ...plain, by: 'yari', aspect: 'flank' },
        { ...plain, by: 'oni', envelops: true, surrounded: true },
      ],
    },
  ])
})

test('a line ends when a unit moves away, or leaves the field', () => {
  const field = battlefield({ units, armies })
  strike(field, 'yumi', { kind: 'attack', target: 'kappa' })
  strike(field, 'oni', { kind: 'attack', target: 'yari' })
  const shooting = {
    between: ['yumi', 'kappa'],
    contact: false,
    assaults: [{ ...plain, by: 'yumi', shoots: true }],
  }
  expect(drawn(field)).toHaveLength(2)
  field.order('yari', { kind: 'move' })
  expect(drawn(field)).toEqual([shooting])
  adjust(field, 'kappa', { gone: 'fled' })
  expect(drawn(field)).toEqual([])
})

test.each(['yari', 'oni'])('the players see no line of %s once it is hidden', (id) => {
  const field = battlefield({ units, armies })
  strike(field, 'yari', { kind: 'attack', target: 'oni', position: { surrounded: true } })
  expect(resolver.publicView(field.state).engagements).toHaveLength(1)
  adjust(field, id, { hidden: true })
  expect(drawn(field)).toHaveLength(1)
  expect(resolver.publicView(field.state).engagements).toEqual([])
})

test('a map has no lines', () => {
  const field = battlefield({ units, armies, map: blankMap(4, 4) })
  strike(field, 'yumi', { kind: 'attack', target: 'kappa' })
  expect(drawn(field)).toEqual([])
})
