import { refuse } from '../refusal'
import { plainMinus, withinLimits, type Pool } from './pool'

const LONGEST_TEXT = 100
const PART = /([+-]?)\s*(\d+)(?:\s*[kg]\s*(\d+))?/gi
const CHANGE = /^(?:[+-]\s*)?\d+(?:\s*[kg]\s*\d+)?(?:\s*[+-]\s*\d+(?:\s*[kg]\s*\d+)?)*$/i

/** What is added to a pool, such as `+1k0`, `-5` or `-1k1+2`. A sign covers both counts of dice. */
export function parseChange(text: string): Pool {
  if (text.length > LONGEST_TEXT) refuse('dice.textTooLong', { most: LONGEST_TEXT })
  const plain = plainMinus(text.trim())
  if (!CHANGE.test(plain)) refuse('dice.notAChange', { text })

  const change = { rolled: 0, kept: 0, bonus: 0 }
  for (const [, sign, first, kept] of plain.matchAll(PART)) {
    const direction = sign === '-' ? -1 : 1
    change[kept === undefined ? 'bonus' : 'rolled'] += direction * Number(first)
    change.kept += direction * Number(kept ?? 0)
  }
  return withinLimits(change)
}
