import { z } from 'zod'
import { refuse } from '../refusal'

export const MONTHS = [
  'hare',
  'dragon',
  'serpent',
  'horse',
  'goat',
  'monkey',
  'rooster',
  'dog',
  'boar',
  'rat',
  'ox',
  'tiger',
] as const
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const
export const DAYS_IN_MONTH = 28
export const DAYS_IN_YEAR = DAYS_IN_MONTH * MONTHS.length
export const LAST_YEAR = 99_999

/** A day is stored as a number: 0 is 1 Hare of year 0. */
export const Day = z
  .int()
  .min(0)
  .max((LAST_YEAR + 1) * DAYS_IN_YEAR - 1)

/** Months and days count from 1. */
export interface GameDate {
  year: number
  month: number
  day: number
}

export function dayOf(date: GameDate): number {
  const { year, month, day } = date
  const within = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most
  if (
    !within(year, 0, LAST_YEAR) ||
    !within(month, 1, MONTHS.length) ||
    !within(day, 1, DAYS_IN_MONTH)
  ) {
    refuse('calendar.noSuchDate', { year: String(year), month, day })
  }
  return year * DAYS_IN_YEAR + (month - 1) * DAYS_IN_MONTH + day - 1
}

export function dateOf(day: number): GameDate {
  const year = Math.floor(day / DAYS_IN_YEAR)
  const dayOfYear = day - year * DAYS_IN_YEAR
  return {
    year,
    month: Math.floor(dayOfYear / DAYS_IN_MONTH) + 1,
    day: (dayOfYear % DAYS_IN_MONTH) + 1,
  }
}

export function addDays(day: number, days: number): number {
  if (!Day.safeParse(day + days).success) refuse('calendar.outOfRange', { last: LAST_YEAR })
  return day + days
}
