import { z } from 'zod'
import { MOST_ZENI, parseMoney } from '../../rules/money/coins'
import { refuse } from '../../rules/refusal'

export const Money = z
  .union([z.int().min(-MOST_ZENI).max(MOST_ZENI), z.string()])
  .describe('A number of zeni, or text as people write it: "3 koku 2 bu".')
export type Money = z.infer<typeof Money>

export function signedZeni(money: Money): number {
  return typeof money === 'number' ? money : parseMoney(money)
}

export function zeniIn(money: Money): number {
  const zeni = signedZeni(money)
  return zeni < 0 ? refuse('money.negative') : zeni
}
