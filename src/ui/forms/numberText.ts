const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)$/
const ENGLISH_THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/

export interface NumberLimits {
  min?: number
  max?: number
  integer?: boolean
  optional?: boolean
}

export type NumberReading =
  { value: number | null } | { problem: 'invalid' | 'whole' | 'min' | 'max'; limit?: number }

/** A comma is a decimal mark in any language, except where English groups thousands: 1,200. */
export function parseNumber(text: string, locale: string): number | undefined {
  const compact = text.replace(/\s/g, '').replace(/^[−–]/, '-')
  const isGrouped = locale.startsWith('en') && ENGLISH_THOUSANDS.test(compact)
  const plain = compact.replaceAll(',', isGrouped ? '' : '.')
  if (!DECIMAL.test(plain)) return undefined
  const value = Number(plain)
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? undefined : value || 0
}

export function formatNumber(value: number | null | undefined, locale: string): string {
  if (value === null || value === undefined) return ''
  return (value || 0).toLocaleString(locale, { useGrouping: false, maximumFractionDigits: 9 })
}

export function readNumber(text: string, locale: string, limits: NumberLimits): NumberReading {
  if (limits.optional && text.trim() === '') return { value: null }
  const value = parseNumber(text, locale)
  const { min = -Infinity, max = Infinity } = limits
  if (value === undefined) return { problem: 'invalid' }
  if (limits.integer && !Number.isInteger(value)) return { problem: 'whole' }
  if (value < min) return { problem: 'min', limit: min }
  if (value > max) return { problem: 'max', limit: max }
  return { value }
}

/** Rounds away binary noise, so that 0.2 and a step of 0.1 make 0.3. */
export function stepNumber(value: number, by: number, limits: NumberLimits): number {
  const { min = -Infinity, max = Infinity } = limits
  return Math.min(max, Math.max(min, Number((value + by).toFixed(9))))
}
