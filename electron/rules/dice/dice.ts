import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { z } from 'zod'

/** The rules have no randomness of their own: whoever calls them hands them dice. */
export interface Dice {
  /** A whole number from 1 to `sides`, each as likely. */
  face(sides: number): number
}

/** A finished roll in any of the games. The first `kept` dice are those that count. */
export const Rolled = z.object({
  total: z.int(),
  dice: z.array(z.int()),
  kept: z.int(),
  /** DI-11: thrown by the app, typed die by die, or typed as the announced total. */
  by: z.enum(['app', 'dice', 'total']),
})
export type Rolled = z.infer<typeof Rolled>

export function announced(total: number): Rolled {
  return { total, dice: [], kept: 0, by: 'total' }
}

/** Spreads close seeds far apart, or games 1 and 2 of a forecast would open with like dice. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad)
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97)
  return twice ^ (twice >>> 15)
}

/** The same seed and stream give the same faces; streams of one seed are independent. */
export function seededDice(seed: number, stream = 0): Dice {
  const state = [1, 2, 3, 4].map((word) =>
    scramble(scramble(seed + Math.imul(word, 0x9e3779b9)) + stream),
  )
  const generator = xoroshiro128plusFromState(state)
  return { face: (sides) => uniformInt(generator, 1, sides) }
}
