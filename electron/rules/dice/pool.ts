import { z } from 'zod'
import { refuse } from '../refusal'

export const Pool = z.object({ rolled: z.int(), kept: z.int(), bonus: z.int() })
export type Pool = z.infer<typeof Pool>

const MOST_DICE_WRITTEN = 100
const LARGEST_BONUS = 10_000
const LONGEST_TEXT = 1000
const MOST_DICE_THROWN = 10
const NOTATION = /^(\d+)\s*[kg]\s*(\d+)((?:\s*[+-]\s*\d+)*)$/i

/** Typed minus signs come in several widths. */
export function plainMinus(text: string): string {
  return text.replace(/[−–‒]/g, '-')
}

/** DI-1: `5k3+2`, or `5g3+2` in French. The pool is as written, before the ten-dice limit. */
export function parsePool(text: string): Pool {
  if (text.length > LONGEST_TEXT) refuse('dice.textTooLong', { most: LONGEST_TEXT })
  const match = NOTATION.exec(plainMinus(text.trim()))
  if (!match) refuse('dice.notAPool', { text })

  const [, rolled, kept, terms = ''] = match
  const amounts = terms.replace(/\s/g, '').match(/[+-]\d+/g) ?? []
  const bonus = amounts.reduce((sum, amount) => sum + Number(amount), 0)
  return withinLimits({ rolled: Number(rolled), kept: Number(kept), bonus })
}

/** DI-1 */
export function withinLimits(pool: Pool): Pool {
  if (Math.max(Math.abs(pool.rolled), Math.abs(pool.kept)) > MOST_DICE_WRITTEN) {
    refuse('dice.tooManyDice', { most: MOST_DICE_WRITTEN })
  }
  if (!(Math.abs(pool.bonus) <= LARGEST_BONUS))
    refuse('dice.bonusTooLarge', { most: LARGEST_BONUS })
  return pool
}

export function formatPool({ rolled, kept, bonus }: Pool): string {
  const sign = bonus > 0 ? '+' : ''
  return `${rolled}k${kept}${bonus === 0 ? '' : sign + bonus}`
}

/** DI-4, DI-5: the dice that are really thrown. */
export function limitPool({ rolled, kept, bonus }: Pool, oddDieBonus: boolean): Pool {
  if (rolled <= 0 || kept <= 0) return { rolled: 0, kept: 0, bonus }
  if (rolled < MOST_DICE_THROWN) return { rolled, kept: Math.min(rolled, kept), bonus }

  const extra = rolled - MOST_DICE_THROWN
  const converted = Math.min(Math.floor(extra / 2), Math.max(0, MOST_DICE_THROWN - kept))
  const nowKept = kept + converted
  const leftOver = extra - 2 * converted + Math.max(0, nowKept - MOST_DICE_THROWN)
  const leftOverCounts = nowKept >= MOST_DICE_THROWN || oddDieBonus
  return {
    rolled: MOST_DICE_THROWN,
    kept: Math.min(nowKept, MOST_DICE_THROWN),
    bonus: bonus + (leftOverCounts ? 2 * leftOver : 0),
  }
}
