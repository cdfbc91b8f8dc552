import { api, offerUndo, t, type InputOf, type ResultOf } from '@/app'

export type Order = InputOf<typeof api.advancement.buy>
export type Offers = ResultOf<typeof api.advancement.offers>
export type SkillOffer = Offers['skills'][number]

export async function buy(order: Order, what: string): Promise<void> {
  const { paid, unspent } = await api.advancement.buy(order)
  offerUndo(t('characters.advance.bought', { what, paid, unspent }))
}

export function nextRankName(name: string, rank: number): string {
  return t('game.term.ranked', { name, rank: rank + 1 })
}
