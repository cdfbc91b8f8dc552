import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatNumber, parseNumber, readNumber, stepNumber } from '@/ui/forms/numberText'

test.each([
  ['6,5', 6.5],
  ['6.5', 6.5],
  [',5', 0.5],
  ['6,', 6],
  ['+3', 3],
  ['−3', -3],
  ['-0', 0],
  [' 1\u202f200,5 ', 1200.5],
  ['0,125', 0.125],
])('%j reads as %d in both languages', (text, value) => {
  expect([parseNumber(text, 'en'), parseNumber(text, 'fr')]).toEqual([value, value])
})

test.each([
  '',
  '-',
  '.',
  'six',
  '6k3',
  '1e3',
  '0x10',
  'Infinity',
  '1,2,3',
  '1.2.3',
  '9'.repeat(17),
])('%j is not a number', (text) => {
  expect([parseNumber(text, 'en'), parseNumber(text, 'fr')]).toEqual([undefined, undefined])
})

test('a comma groups thousands in English only', () => {
  expect(parseNumber('1,200', 'en')).toBe(1200)
  expect(parseNumber('1,200,000.5', 'en')).toBe(1_200_000.5)
  expect(parseNumber('1,200', 'fr')).toBe(1.2)
})

test('a number reads back as it was written', async () => {
  await fc.assert(
    fc.property(fc.integer(), fc.constantFrom('en', 'fr'), (thousandths, locale) => {
      expect(parseNumber(formatNumber(thousandths / 1000, locale), locale)).toBe(thousandths / 1000)
    }),
  )
})

test('an empty field is null only when it is optional', () => {
  expect(readNumber(' ', 'en', { optional: true })).toEqual({ value: null })
  expect(readNumber(' ', 'en', {})).toEqual({ problem: 'invalid' })
})

test('limits are inclusive, and a refusal names the one that was passed', () => {
  const read = (text: string) => readNumber(text, 'fr', { min: 0, max: 10, integer: true })
  expect(['0', '10', '-1', '11', '2,5'].map(read)).toEqual([
    { value: 0 },
    { value: 10 },
    { problem: 'min', limit: 0 },
    { problem: 'max', limit: 10 },
    { problem: 'whole' },
  ])
})

test('a step is exact and stops at the limits', () => {
  expect(stepNumber(0.2, 0.1, {})).toBe(0.3)
  expect(stepNumber(9, 5, { max: 10 })).toBe(10)
  expect(stepNumber(1, -5, { min: 0 })).toBe(0)
})
