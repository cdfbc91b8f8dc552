import { expect, test } from 'vitest'
import { sortRows } from '@/ui/data/table'
import { searchOptions } from '@/ui/forms/optionSearch'

const sort = (cells: unknown[], descending = false) =>
  sortRows(
    cells.map((cell) => ({ cell })),
    { key: 'cell', label: '' },
    descending,
    'fr',
  ).map(({ cell }) => cell)

test('text sorts without regard to accents, and its numbers by size', () => {
  expect(sort(['Zen', 'Étiquette', 'tome 10', 'tome 2'])).toEqual([
    'Étiquette',
    'tome 2',
    'tome 10',
    'Zen',
  ])
})

test('empty cells sort last in both directions', () => {
  expect(sort([null, 0, -2, 10])).toEqual([-2, 0, 10, null])
  expect(sort([null, 0, -2, 10], true)).toEqual([10, 0, -2, null])
})

test('a search ignores accents and puts the closest label first', () => {
  const options = ['Art de l’épée', 'Épée longue', 'Lance', 'Épée'].map((label) => ({
    label,
    value: label,
  }))
  expect(searchOptions(options, 'EPEE').map(({ index }) => index)).toEqual([3, 1, 0])
})
