import { phrase } from '../phrase'
import type { Effect, Modifier } from './modifier'
import { skillRank, type Samurai } from './samurai'
import { HIGHEST_RANK } from './traits'

export const KAKITA_SCHOOL = 'crane_kakita_bushi_school'

interface Mastery {
  skill: string
  rank: number
  modifier: Modifier
}

/** CH-4, SK-8, DU-6. Masteries that depend on a stance or a foe are their resolver's. */
const MASTERIES: readonly Mastery[] = [
  { skill: 'courtier', rank: 3, modifier: { target: 'insight', flat: 3 } },
  { skill: 'courtier', rank: 7, modifier: { target: 'insight', flat: 7 } },
  { skill: 'etiquette', rank: 3, modifier: { target: 'insight', flat: 3 } },
  { skill: 'etiquette', rank: 7, modifier: { target: 'insight', flat: 7 } },
  { skill: 'kenjutsu', rank: 3, modifier: { target: 'damage:kenjutsu', rolled: 1 } },
  { skill: 'kenjutsu', rank: 7, modifier: { target: 'damage:kenjutsu', explodeOnNine: true } },
  { skill: 'jiujutsu', rank: 3, modifier: { target: 'damage:jiujutsu', rolled: 1 } },
  { skill: 'jiujutsu', rank: 7, modifier: { target: 'damage:jiujutsu', kept: 1 } },
  { skill: 'ninjutsu', rank: 3, modifier: { target: 'damage:ninjutsu', rolled: 1 } },
  { skill: 'ninjutsu', rank: 7, modifier: { target: 'damage:ninjutsu', kept: 1 } },
  {
    skill: 'heavy_weapons',
    rank: 7,
    modifier: { target: 'damage:heavy_weapons', explodeOnNine: true },
  },
  { skill: 'battle', rank: 5, modifier: { target: 'initiative', flat: 1, per: 'skill:battle' } },
  { skill: 'iaijutsu', rank: 5, modifier: { target: 'roll:duel.focus', freeRaises: 1 } },
]

const KAKITA_FIRST_RANK: Modifier[] = [
  { target: 'initiative', flat: 2, per: 'skill:iaijutsu' },
  { target: 'roll:duel.focus', rolled: 1, kept: 1 },
  { target: 'roll:duel.focus', flat: 1, per: `school:${KAKITA_SCHOOL}` },
  { target: 'roll:duel.strike', rolled: 1, kept: 1 },
  { target: 'roll:duel.strike', flat: 1, per: `school:${KAKITA_SCHOOL}` },
]

export function masteryName(skill: string, rank: number): Effect['source'] {
  return phrase('game.term.mastery', { skill: { skill }, rank })
}

export function masteryEffects(samurai: Samurai): Effect[] {
  const perfected = Object.keys(samurai.skills)
    .filter((skill) => samurai.skills[skill] === HIGHEST_RANK)
    .map((skill): Mastery => ({
      skill,
      rank: HIGHEST_RANK,
      modifier: { target: `skill:${skill}`, freeRaises: 1 },
    }))
  return [...MASTERIES, ...perfected]
    .filter(({ skill, rank }) => skillRank(samurai, skill) >= rank)
    .map(({ skill, rank, modifier }) => ({
      source: masteryName(skill, rank),
      modifiers: [modifier],
    }))
}

export function kakitaRank(samurai: Samurai): number {
  return samurai.schoolRanks[KAKITA_SCHOOL] ?? 0
}

/** The one school whose techniques are built in; the others are entries on the sheet. */
export function schoolEffects(samurai: Samurai): Effect[] {
  if (kakitaRank(samurai) === 0) return []
  return [{ source: { school: KAKITA_SCHOOL }, modifiers: KAKITA_FIRST_RANK }]
}
