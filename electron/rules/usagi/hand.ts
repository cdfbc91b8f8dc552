import { z } from 'zod'
import type { Rolled } from '../dice/dice'
import { parseTyped } from '../dice/typed'
import type { Cup } from '../encounter/prompt'
import { Value } from '../phrase'
import { refuse } from '../refusal'

export const SIZES = [4, 6, 8, 10, 12] as const
export const Size = z.literal(SIZES)
export type Size = z.infer<typeof Size>

export const HIGHEST_FACE = 12
export const MOST_DICE = 20

/** A die, and what gives it. It is also a `Term`, so a hand is its own breakdown. */
export const Die = z.object({ source: Value, sides: Size })
export type Die = z.infer<typeof Die>

/** The dice of one roll. They are compared, never added. */
export const Hand = z.array(Die).min(1).max(MOST_DICE)
export type Hand = z.infer<typeof Hand>

export function largestFirst<T extends number>(numbers: readonly T[]): T[] {
  return numbers.toSorted((a, b) => b - a)
}

export function sizesOf(hand: Hand): Size[] {
  return largestFirst(hand.map(({ sides }) => sides))
}

/** d8 d6 */
export function formatDice(sizes: readonly number[]): string {
  return sizes.map((sides) => `d${sides}`).join(' ')
}

/** A quick measure by which to prefer one hand to another. */
export function weightOf(hand: Hand): number {
  return hand.reduce((sum, { sides }) => sum + sides ** 2, 0)
}

/** Refuses faces that these dice cannot show, in whatever order they are given. */
export function checkFaces(sizes: readonly number[], faces: readonly number[]): void {
  const pool = formatDice(sizes)
  if (faces.length !== sizes.length)
    refuse('dice.wrongCount', { pool, count: sizes.length, typed: faces.length })
  const most = largestFirst(sizes)
  if (largestFirst(faces).some((face, index) => face < 1 || face > (most[index] ?? 0)))
    refuse('usagi.noSuchFaces', { pool, faces: [...faces] })
}

export function readFaces(sizes: readonly number[], text: string): number[] {
  const typed = parseTyped(text)
  const faces = 'total' in typed ? [typed.total] : typed.dice
  checkFaces(sizes, faces)
  return largestFirst(faces)
}

/** In a fight only the best die counts, so it may be announced alone. */
export function bestDie(hand: Hand, { total, dice }: Rolled): number {
  const sizes = sizesOf(hand)
  if (dice.length > 0) checkFaces(sizes, dice)
  const best = dice.length > 0 ? Math.max(...dice) : total
  if (best < 1 || best > Math.max(...sizes))
    refuse('usagi.noSuchFaces', { pool: formatDice(sizes), faces: best })
  return best
}

function rolledOf(faces: number[], by: Rolled['by']): Rolled {
  return { total: Math.max(...faces), dice: largestFirst(faces), kept: 1, by }
}

/** The chance that no die shows more than `face`. */
export function chanceAtMost(sizes: readonly number[], face: number): number {
  return sizes.reduce((chance, sides) => chance * Math.max(0, Math.min(1, face / sides)), 1)
}

export function cupOfHand(hand: Hand): Cup {
  const sizes = sizesOf(hand)
  return {
    pool: formatDice(sizes),
    terms: hand,
    throw: (dice) =>
      rolledOf(
        sizes.map((sides) => dice.face(sides)),
        'app',
      ),
    read(text) {
      const typed = parseTyped(text)
      if ('dice' in typed || sizes.length === 1) return rolledOf(readFaces(sizes, text), 'dice')
      const announced: Rolled = { total: typed.total, dice: [], kept: 0, by: 'total' }
      return { ...announced, total: bestDie(hand, announced) }
    },
    chance: (tn) => 1 - chanceAtMost(sizes, tn - 1),
  }
}

/** A hand as a screen shows it. */
export interface ShownHand {
  pool: string
  terms: Hand
}

export function shownHand(hand: Hand): ShownHand {
  return { pool: formatDice(sizesOf(hand)), terms: hand }
}
