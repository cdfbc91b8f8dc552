/** Something that falls on `first`, then every so many days; once only when `everyDays` is null. */
export interface Recurrence {
  first: number
  everyDays: number | null
}

/** Its first day after `day`; null when it is over. */
export function nextAfter({ first, everyDays }: Recurrence, day: number): number | null {
  if (first > day) return first
  return everyDays === null ? null : first + (Math.floor((day - first) / everyDays) + 1) * everyDays
}

export interface Occurrences {
  count: number
  first: number
  last: number
}

/** CH-11: its days after `from`, up to and including `to`; null when there is none. */
export function occurrences(recurrence: Recurrence, from: number, to: number): Occurrences | null {
  const first = nextAfter(recurrence, from)
  if (first === null || first > to) return null
  const { everyDays } = recurrence
  if (everyDays === null) return { count: 1, first, last: first }
  const later = Math.floor((to - first) / everyDays)
  return { count: later + 1, first, last: first + later * everyDays }
}
