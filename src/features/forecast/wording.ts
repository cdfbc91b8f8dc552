import { language, t } from '@/app'

export function decimal(value: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: 1, signDisplay })
}

/** A difference of chances, in points of percentage. */
export function shiftText(from: number, to: number): string {
  return t('forecast.screen.points', { points: decimal(100 * (to - from), 'exceptZero') })
}

/** Rounded up, so that it never claims more than is known. */
export function marginText(margin: number): string {
  return `± ${decimal(Math.ceil(1000 * margin) / 10)}`
}

const OWN_WORDS = ['court', 'warfare', 'usagi']

/** What wounds and death are called in a kind of encounter. */
export function fateWords(kind: string): { harm: string; falls: string } {
  const words = OWN_WORDS.includes(kind) ? kind : 'usual'
  return { harm: t(`forecast.screen.harm.${words}`), falls: t(`forecast.screen.falls.${words}`) }
}
