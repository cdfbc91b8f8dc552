import { refuse } from '../refusal'
import { formatDice, HIGHEST_FACE, largestFirst, MOST_DICE, Size } from './hand'

/** US-3: dice to throw, and fixed numbers that stand for dice already thrown. */
export interface Opposition {
  dice: Size[]
  fixed: number[]
}

export const USUAL_DIFFICULTY = '2d6'

/** Reads `2d6`, `d8 + d6`, `5 3`, or a mix. */
export function parseOpposition(text: string): Opposition {
  const dice: Size[] = []
  const fixed: number[] = []
  for (const word of text.split(/[\s,;+]+/).filter((one) => one !== '')) {
    const [, count, sides] = /^([1-9]\d?)?d(\d+)$/i.exec(word) ?? []
    const size = Size.safeParse(Number(sides)).data
    const face = /^\d+$/.test(word) ? Number(word) : 0
    if (size) dice.push(...new Array<Size>(Number(count ?? 1)).fill(size))
    else if (face >= 1 && face <= HIGHEST_FACE) fixed.push(face)
    else refuse('usagi.notDice', { text: word })
    if (dice.length + fixed.length > MOST_DICE) refuse('usagi.tooManyDice', { most: MOST_DICE })
  }
  if (dice.length + fixed.length === 0) refuse('usagi.noDice')
  return { dice: largestFirst(dice), fixed: largestFirst(fixed) }
}

export function formatOpposition({ dice, fixed }: Opposition): string {
  return [formatDice(dice), ...fixed].join(' ').trim()
}
