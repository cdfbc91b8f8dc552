import { z } from 'zod'
import { phrase, type Phrase } from '../phrase'

export const Formation = z.enum([
  'battle',
  'column',
  'square',
  'wedge',
  'mob',
  'shieldWall',
  'phalanx',
  'skirmish',
  'tortoise',
])
export type Formation = z.infer<typeof Formation>

interface FormationRule {
  /** On the order that takes it. */
  modifier: number
  /** Defense against each kind of attack. */
  fighting: number
  marksmanship: number
  /** The share of its movement that the unit keeps. */
  pace: number
  discipline: number
}

/** WA-10. What a formation does to a given attack is in `attack.ts`. */
export const FORMATIONS: Record<Formation, FormationRule> = {
  battle: { modifier: 0, fighting: 0, marksmanship: 0, pace: 1 / 2, discipline: 0 },
  column: { modifier: 0, fighting: 0, marksmanship: 0, pace: 1, discipline: 0 },
  square: { modifier: 6, fighting: 0, marksmanship: 0, pace: 0, discipline: 0 },
  wedge: { modifier: 3, fighting: 0, marksmanship: -5, pace: 1, discipline: 0 },
  mob: { modifier: -3, fighting: -5, marksmanship: -5, pace: 1, discipline: 6 },
  shieldWall: { modifier: 6, fighting: 5, marksmanship: 0, pace: 0, discipline: 0 },
  phalanx: { modifier: 6, fighting: 5, marksmanship: -5, pace: 1 / 4, discipline: 0 },
  skirmish: { modifier: 0, fighting: 0, marksmanship: 5, pace: 1 / 2, discipline: 3 },
  tortoise: { modifier: 9, fighting: 5, marksmanship: 5, pace: 1 / 4, discipline: 0 },
}

export function formationName(formation: Formation): Phrase {
  return phrase(`warfare.formation.${formation}`)
}
