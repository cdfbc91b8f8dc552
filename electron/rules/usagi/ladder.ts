import type { HouseRules } from '../houseRules'
import { refuse } from '../refusal'
import { SIZES, type Size } from './hand'

export type Ladder = HouseRules['usagiLadder']

export const MOST_MARKS = 50
const MARKS_PER_SLOW_STEP = 3

export function checkMarks(marks: number): void {
  if (!Number.isInteger(marks) || marks < 0 || marks > MOST_MARKS)
    refuse('usagi.marksOutOfRange', { most: MOST_MARKS })
}

/** US-2: the dice that a skill's marks give, largest first. */
export function diceOfMarks(marks: number, ladder: Ladder): Size[] {
  checkMarks(marks)
  if (ladder === 'slow') return SIZES.slice(0, Math.ceil(marks / MARKS_PER_SLOW_STEP)).slice(-1)
  const full = new Array<Size>(Math.floor(marks / SIZES.length)).fill(12)
  return [...full, ...SIZES.slice(0, marks % SIZES.length).slice(-1)]
}
