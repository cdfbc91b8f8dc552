import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { MOST_ZENI, parseMoney } from '../../electron/rules/money/coins'
import { Refusal } from '../../electron/rules/refusal'
import { say } from '../../phrases/say'

test.each([
  ['3 koku 2 bu', 170],
  ['3k 2b', 170],
  ['3K2B5Z', 175],
  ['1,5 koku', 75],
  ['1.5', 75],
  ['.5 bu', 5],
  ['0,02 koku', 1],
  ['1.1 koku', 55],
  ['2 bu, 3 kokus et 4 zeni', 174],
  ['1,200 koku', 60_000],
  ['1 200,5 koku', 60_025],
  ['0,500 koku', 25],
  ['−1 koku 2 bu', -70],
  ['+ 7z', 7],
  ['-0', 0],
])('“%s” is %i zeni', (text, zeni) => expect(parseMoney(text)).toBe(zeni))

test.each([
  ['', 'notMoney'],
  ['koku', 'notMoney'],
  ['3 koku 2', 'notMoney'],
  ['3 2 bu', 'notMoney'],
  ['1k 1k', 'notMoney'],
  ['3 kilos', 'notMoney'],
  ['1e3', 'notMoney'],
  ['1k -2b', 'notMoney'],
  ['1k,', 'notMoney'],
  ['9'.repeat(100_000), 'notMoney'],
  ['0.5 zeni', 'notWholeZeni'],
  ['0.01', 'notWholeZeni'],
  ['20000001 koku', 'tooMuch'],
])('bad amount %# is refused with its cause', (text, cause) => {
  expect(() => parseMoney(text)).toThrow(`money.${cause}`)
})

test('an amount that the app writes, in either language, reads back the same', async () => {
  const amounts = fc.integer({ min: -MOST_ZENI, max: MOST_ZENI })
  await fc.assert(
    fc.property(amounts, fc.constantFrom('en', 'fr'), (zeni, language) => {
      expect(parseMoney(say({ zeni }, { language, translate: String }))).toBe(zeni)
    }),
    { numRuns: 1000 },
  )
})

test('any text gives a whole amount within the limit, or a refusal', async () => {
  const pieces = fc.constantFrom(
    ...'0 1 25 000 999999 , . - + k b z koku bu zeni et'.split(' '),
    ' ',
  )
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces }))
  await fc.assert(
    fc.property(texts, (text) => {
      try {
        const zeni = parseMoney(text)
        return Number.isInteger(zeni) && Math.abs(zeni) <= MOST_ZENI
      } catch (error) {
        return error instanceof Refusal
      }
    }),
    { numRuns: 5000 },
  )
})
