import { expect, test } from 'vitest'
import { rowsOf } from '../../src/features/encounters/facingRows'

test('those who fight together are drawn together, and the unengaged last', () => {
  const fighters = ['a1', 'a2', 'a3', 'b1', 'b2', 'b3', 'b4'].map((id) => ({ id, side: id[0] }))
  const pairs = ['a2 b2', 'a3 b1', 'b4 a2'].map((pair) => ({ between: pair.split(' ') }))
  const rows = Object.fromEntries(rowsOf(fighters, pairs))
  expect(rows).toEqual({ a2: 0.5, b2: 0, b4: 1, a3: 2, b1: 2, a1: 3, b3: 3 })
})
