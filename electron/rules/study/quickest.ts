import { costOfRanks } from '../character/costs'
import { readingsOf, studyTime, type Progress } from './book'

/** A book that teaches the skill sought. */
export interface Candidate extends Progress {
  rank: number
  /** Ranks of this skill already bought from it. */
  bought: number
}

export interface Leg<Book> {
  book: Book
  from: number
  to: number
  /** Readings still to finish, and their time. */
  readings: number
  quarters: number
}

export interface Route<Book> {
  legs: Leg<Book>[]
  quarters: number
  xp: number
}

export function legOf<Book extends Candidate>(book: Book, from: number, to: number): Leg<Book> {
  const needed = book.bought + to - from
  return {
    book,
    from,
    to,
    readings: Math.max(0, needed - readingsOf(book)),
    quarters: Math.max(0, needed * studyTime(book.thoroughness) - book.quarters),
  }
}

/**
 * ST-9: the least study that leads from one rank to another; null when the books cannot.
 * Some best route takes its books from the lowest to the highest, so each in turn may extend the
 * best routes found so far. Of two equal books, the earlier is kept.
 */
export function quickestRoute<Book extends Candidate>(
  books: readonly Book[],
  from: number,
  to: number,
): Route<Book> | null {
  const best = new Map<number, Omit<Route<Book>, 'xp'>>([[from, { legs: [], quarters: 0 }]])
  const reach = (book: Book): number => Math.min(book.rank, to)
  for (const book of books.toSorted((a, b) => reach(a) - reach(b))) {
    for (const [start, route] of [...best]) {
      for (let rank = start + 1; rank <= reach(book); rank++) {
        const leg = legOf(book, start, rank)
        const quarters = route.quarters + leg.quarters
        if (quarters < (best.get(rank)?.quarters ?? Infinity))
          best.set(rank, { legs: [...route.legs, leg], quarters })
      }
    }
  }
  const route = best.get(Math.max(from, to))
  return route ? { ...route, xp: costOfRanks('skill', from, to) } : null
}
