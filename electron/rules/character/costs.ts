import { refuse } from '../refusal'
import { HIGHEST_RANK } from './traits'

export type RankKind = 'trait' | 'void' | 'skill'

const XP_FOR_EACH_RANK: Record<RankKind, number> = { trait: 4, void: 6, skill: 1 }
export const EMPHASIS_COST = 2

/** CH-3: the price of one new rank. */
export function rankCost(kind: RankKind, rank: number): number {
  if (rank < 1 || rank > HIGHEST_RANK) refuse('game.noSuchRank', { rank, most: HIGHEST_RANK })
  return XP_FOR_EACH_RANK[kind] * rank
}

/** Each rank on the way is paid for in turn. */
export function costOfRanks(kind: RankKind, from: number, to: number): number {
  let xp = 0
  for (let rank = from + 1; rank <= to; rank++) xp += rankCost(kind, rank)
  return xp
}

/** One emphasis at rank 1, and another at each odd rank after it. */
export function emphasesAllowed(skillRank: number): number {
  return Math.ceil(skillRank / 2)
}
