import { expect, test } from 'vitest'
import { checkTable, rowOf, SHIPPED_TABLE } from '../../electron/rules/massBattle/table'
import { rangeOf, withRowSplit } from '../../src/features/massBattle/tableRows'

test('splitting any row adds one, and changes the lot of no total', () => {
  for (const row of SHIPPED_TABLE.keys()) {
    const split = withRowSplit(SHIPPED_TABLE, row)
    checkTable(split)
    expect(split).toHaveLength(SHIPPED_TABLE.length + 1)
    for (let total = -10; total < 60; total++)
      expect(split[rowOf(split, total)].columns).toBe(
        SHIPPED_TABLE[rowOf(SHIPPED_TABLE, total)].columns,
      )
  }
})

test('a row of one total is named by it, and cannot be split', () => {
  const table = withRowSplit(SHIPPED_TABLE, 1)
  expect([0, 1, 2].map((row) => rangeOf(table, row))).toEqual(['≤ 3', '4', '5–6'])
  expect(withRowSplit(table, 1)).toBeUndefined()
})
