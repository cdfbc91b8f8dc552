import { SIDES, type Side } from '../encounter/combatant'

/** How one linked battle stands, in terms of the war's own two sides. */
export type BattleResult = Side | 'drawn' | 'open'

export interface WarScore {
  score: Record<BattleResult, number>
  ahead: Side | null
  /** The first side to reach the number of victories; later battles do not take that away. */
  winner: Side | null
  /** The place, from 0, of the battle that decided the war. */
  decidedBy: number | null
  /** Null for a war with no number of victories to reach. */
  stillNeeded: Record<Side, number> | null
}

/** CO-9. The battles come in the order in which they were fought. */
export function scoreWar(
  battles: readonly BattleResult[],
  victoriesToWin: number | null,
): WarScore {
  const score = { a: 0, b: 0, drawn: 0, open: 0 }
  let winner: Side | null = null
  let decidedBy: number | null = null
  for (const [place, result] of battles.entries()) {
    score[result]++
    if (winner !== null || victoriesToWin === null) continue
    winner = SIDES.find((side) => side === result && score[side] >= victoriesToWin) ?? null
    if (winner) decidedBy = place
  }
  const higher = score.a > score.b ? 'a' : 'b'
  return {
    score,
    ahead: score.a === score.b ? null : higher,
    winner,
    decidedBy,
    stillNeeded:
      victoriesToWin === null
        ? null
        : { a: Math.max(0, victoriesToWin - score.a), b: Math.max(0, victoriesToWin - score.b) },
  }
}
