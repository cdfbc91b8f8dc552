import { language } from '@/app'

/** Rounding never makes a doubtful roll look sure, nor a possible one hopeless. */
export function chanceText(chance: number, digits = 0): string {
  const format = (fraction: number): string =>
    fraction.toLocaleString(language.value, {
      style: 'percent',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    })
  const least = 10 ** -(digits + 2)
  if (chance > 1e-14 && chance < least) return `<${format(least)}`
  return chance < 1 && chance > 1 - least ? `>${format(1 - least)}` : format(chance)
}

export function meanText(mean: number, signDisplay: 'auto' | 'always' = 'auto'): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 }
  return mean.toLocaleString(language.value, { ...digits, signDisplay }).replace('-', '−')
}
