import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { occurrences } from '../../electron/rules/calendar/recurrence'
import { writingLimits } from '../../electron/rules/study/authors'
import { quickestRoute } from '../../electron/rules/study/quickest'
import { opensRareBooks } from '../../electron/rules/study/rare'

const between = (min, max) => fc.integer({ min, max })

/** Tries every book for every rank. */
function leastStudy(books, from, to) {
  if (from === to) return 0
  const tries = books.map((book, index) => {
    if (book.rank <= from) return Infinity
    const more = Math.max(0, (book.bought + 1) * book.thoroughness * 200 - book.quarters)
    return (
      more +
      leastStudy(
        books.with(index, { ...book, bought: book.bought + 1, quarters: book.quarters + more }),
        from + 1,
        to,
      )
    )
  })
  return Math.min(Infinity, ...tries)
}

test('no order of readings beats the quickest route', async () => {
  const book = fc.record({
    thoroughness: between(1, 10),
    rank: between(1, 8),
    quarters: between(0, 3000),
    bought: between(0, 2),
  })
  await fc.assert(
    fc.property(
      fc.array(book, { maxLength: 4 }),
      between(0, 3),
      between(0, 4),
      (books, from, more) => {
        expect(quickestRoute(books, from, from + more)?.quarters ?? Infinity).toBe(
          leastStudy(books, from, from + more),
        )
      },
    ),
  )
})

test('a recurrence falls on the days found by counting', async () => {
  await fc.assert(
    fc.property(
      between(0, 60),
      between(1, 30),
      between(0, 60),
      between(1, 90),
      (first, everyDays, from, days) => {
        const hit = Array.from({ length: days }, (_, n) => from + n + 1).filter(
          (day) => day >= first && (day - first) % everyDays === 0,
        )
        expect(occurrences({ first, everyDays }, from, from + days)).toEqual(
          hit.length ? { count: hit.length, first: hit[0], last: hit.at(-1) } : null,
        )
      },
    ),
  )
})

test('an emphasis comes only from an author who can teach its skill', () => {
  const master = { skills: { battle: 5, teaching: 5 }, emphases: {} }
  const veteran = (teaching) => ({
    skills: { battle: 1, teaching },
    emphases: { battle: ['Skirmish'] },
  })
  const lessons = [{ skill: 'battle', rank: 5, emphases: ['Skirmish'] }]
  expect(writingLimits([master, veteran(1)], lessons)).toEqual([])
  expect(writingLimits([master, veteran(0)], lessons)).toMatchObject([
    { key: 'study.limit.authorEmphasis' },
  ])
})

test.each([
  ['Forbidden Knowledge: maho', true],
  ['Savoirs Interdits', true],
  ['Inheritance (Tsukumogami)', true],
  ['Héritage : Tsukunogami', true],
  ['Inheritance (a horse)', false],
])('the advantage “%s” opens rare books: %s', (name, opens) => {
  expect(opensRareBooks({ kind: 'advantage', name, notes: '' })).toBe(opens)
})
