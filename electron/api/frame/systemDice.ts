import { randomInt } from 'node:crypto'
import type { Dice } from '../../rules/dice/dice'

/** DI-11: `randomInt` is uniform, without modulo bias. */
export const SYSTEM_DICE: Dice = { face: (sides) => randomInt(1, sides + 1) }
