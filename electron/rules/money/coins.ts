import { z } from 'zod'
import { plainMinus } from '../dice/pool'
import { refuse } from '../refusal'

/** EQ-6: what each coin is worth in zeni. */
export const COINS = { koku: 50, bu: 10, zeni: 1 } as const
type Coin = keyof typeof COINS

/** Twenty million koku. */
export const MOST_ZENI = 1_000_000_000
export const Zeni = z.int().min(0).max(MOST_ZENI)

const LONGEST_TEXT = 100
const COIN_BY_INITIAL: Partial<Record<string, Coin>> = { k: 'koku', b: 'bu', z: 'zeni' }

// A comma before exactly three digits separates thousands, as the app writes them in English: no
// coin divides into thousandths.
const WHOLE = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?!\d)|[1-9]\d{0,2}(?: \d{3})+(?!\d)|\d+`
const FIGURE = String.raw`(?=[.,]?\d)(${WHOLE})?(?:[.,](\d+))?`
const PART = new RegExp(String.raw`^${FIGURE} ?(kokus?|bus?|zenis?|k|b|z)?(?![a-z])`)
const BETWEEN_PARTS = /^(?: ?[,+] ?| and | et | )?/

function zeniOf(text: string, whole: string, decimals: string, coin: Coin): bigint {
  const scaled = BigInt(whole.replace(/\D/g, '') + decimals) * BigInt(COINS[coin])
  const scale = 10n ** BigInt(decimals.length)
  if (scaled % scale !== 0n) refuse('money.notWholeZeni', { text })
  return scaled / scale
}

/**
 * Reads `3 koku 2 bu`, `3k 2b` or `1,5 koku`, in zeni. A number that stands alone is in koku, and a
 * sign holds for the whole amount.
 */
export function parseMoney(text: string): number {
  if (text.length > LONGEST_TEXT) refuse('money.notMoney', { text: `${text.slice(0, 20)}…` })
  const plain = plainMinus(text).toLowerCase().replace(/\s+/g, ' ').trim()
  let rest = plain.replace(/^[+-] ?/, '')
  let total = 0n
  const counted = new Set<Coin>()
  do {
    if (counted.size > 0) rest = rest.replace(BETWEEN_PARTS, '')
    const [part, whole = '', decimals = '', name] =
      PART.exec(rest) ?? refuse('money.notMoney', { text })
    rest = rest.slice(part.length)
    const alone = counted.size === 0 && rest === ''
    const coin = name ? COIN_BY_INITIAL[name.charAt(0)] : alone ? 'koku' : undefined
    if (!coin || counted.has(coin)) refuse('money.notMoney', { text })
    counted.add(coin)
    total += zeniOf(text, whole, decimals, coin)
  } while (rest !== '')
  if (total > MOST_ZENI) refuse('money.tooMuch', { most: { zeni: MOST_ZENI } })
  return Number(plain.startsWith('-') ? -total : total)
}
