import { z } from 'zod'
import { voidPointsLeft, type Samurai } from '../character/samurai'
import { phrase, type Phrase } from '../phrase'
import { OptionValue, type OptionMove } from './moves'
import type { RollOption } from './prompt'

/** The options chosen so far, by roll and then by option: a part of a resolver's state. */
export const Choices = z.record(z.string(), z.record(z.string(), OptionValue))
export type Choices = z.infer<typeof Choices>

export function withChoice(choices: Choices, { key, option, value }: OptionMove): Choices {
  return { ...choices, [key]: { ...choices[key], [option]: value } }
}

export function countChosen(choices: Choices, key: string, option: string): number {
  const value = choices[key]?.[option]
  return typeof value === 'number' ? value : 0
}

export function switchedOn(choices: Choices, key: string, option: string): boolean {
  return choices[key]?.[option] === true
}

/** DI-7 */
export function raisesOption(value: number, most: number): RollOption {
  return { key: 'raises', kind: 'count', label: phrase('dice.raises'), value, most }
}

/** DI-9 */
export function voidOption(value: boolean, samurai: Samurai): RollOption {
  const label = phrase('play.voidOption', { count: voidPointsLeft(samurai) })
  return { key: 'void', kind: 'switch', label, value }
}

/** The limit that spending one more Void point breaks. */
export function voidLimits(samurai: Samurai): Phrase[] {
  return voidPointsLeft(samurai) > 0 ? [] : [phrase('dice.noVoidLeft', { name: samurai.name })]
}
