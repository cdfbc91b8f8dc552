import { computed } from 'vue'
import { useI18n } from 'vue-i18n'

export interface Figures {
  /** Writes a number in the user's language, and leaves text as it is. */
  figure: (value: number | string) => string
  percent: (fraction: number) => string
}

export function useFigures(): Figures {
  const { locale } = useI18n()
  const plain = computed(() => new Intl.NumberFormat(locale.value))
  const share = computed(
    () => new Intl.NumberFormat(locale.value, { style: 'percent', maximumFractionDigits: 1 }),
  )
  return {
    figure: (value) =>
      typeof value === 'string' ? value : plain.value.format(value || 0).replace('-', '−'),
    percent: (fraction) => share.value.format(fraction),
  }
}

/** How much of `max` a value fills, as a CSS length that never overflows. */
export function fillOf(value: number, max: number): string {
  return `${max > 0 ? Math.min(100, Math.max(0, (100 * value) / max)) : 0}%`
}
