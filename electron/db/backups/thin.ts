import { isMilestone, type Backup } from './catalogue'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const MILESTONES_KEPT = 10

/**
 * The last backup of each of so many periods is kept. Only periods that have a backup count, so a
 * campaign loses none by sleeping for a year.
 */
const TIERS: [period: number, kept: number][] = [
  [1, 6],
  [HOUR, 8],
  [DAY, 10],
  [7 * DAY, 8],
  [30 * DAY, 12],
  [365 * DAY, Infinity],
]

/** Of backups given latest first, those that are no longer worth their room. */
export function surplusOf<Kept extends Pick<Backup, 'at' | 'occasion'>>(backups: Kept[]): Kept[] {
  const milestones = backups.filter(({ occasion }) => isMilestone(occasion))
  const kept = new Set(milestones.slice(0, MILESTONES_KEPT))
  for (const [period, count] of TIERS) {
    const periods = Map.groupBy(backups, ({ at }) => Math.floor(at / period))
    for (const [last] of [...periods.values()].slice(0, count)) if (last) kept.add(last)
  }
  return backups.filter((backup) => !kept.has(backup))
}
