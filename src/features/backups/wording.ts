import { language, say, t, type api, type ResultOf } from '@/app'

export type Backup = ResultOf<typeof api.backups.list>['backups'][number]

export function momentOf({ at }: Backup): string {
  return new Date(at).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' })
}

export function sizeOf({ bytes }: Backup): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', bytes / 1e3] : ['megabyte', bytes / 1e6]
  return size.toLocaleString(language.value, { style: 'unit', unit, maximumSignificantDigits: 3 })
}

/** The campaign's day, and how much it has of what. */
export function contentsOf({ holds }: Backup): string {
  if (!holds) return ''
  const counts = Object.entries(holds.counts)
    .filter(([, count]) => count > 0)
    .map(([table, count]) => t(`backups.count.${table}`, { count }).replaceAll(' ', '\u00a0'))
  return [say({ day: holds.today }), ...counts].join(' · ')
}
