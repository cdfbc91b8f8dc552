import { z } from 'zod'
import { loadOwnNames, loadOwnSkills } from '../../db/ownTables'
import {
  Modifiers,
  PLAIN_TARGETS,
  type Modifier,
  type Scale,
  type Target,
} from '../../rules/character/modifier'
import {
  modifierName,
  scaleName,
  targetName,
  type NamedRoll,
} from '../../rules/character/modifierNames'
import { SCHOOLS } from '../../rules/character/schools'
import { SKILL_GROUPS, SKILLS } from '../../rules/character/skills'
import { RINGS, TRAITS } from '../../rules/character/traits'
import { RESOLVERS } from '../../rules/encounter/resolvers'
import { TABLE_ITEMS } from '../../rules/equipment/tables'
import type { Value } from '../../rules/phrase'
import { Nothing } from '../frame/inputs'
import { pure, query } from '../frame/method'

const namedRolls = (): NamedRoll[] =>
  [...RESOLVERS.values()].flatMap((resolver) => resolver.namedRolls)

export function describeModifier(modifier: Modifier): Value {
  return modifierName(modifier, namedRolls())
}

export const describeModifiers = pure(z.object({ modifiers: Modifiers }), ({ modifiers }) =>
  modifiers.map(describeModifier),
)

/** CH-10: what a modifier can act on, and be multiplied by. */
export const modifierChoices = query(Nothing, async ({ db }) => {
  const rolls = namedRolls()
  const skills = [...SKILLS.keys(), ...(await loadOwnSkills(db)).map(({ id }) => id)]
  const schools = [
    ...SCHOOLS.keys(),
    ...Object.keys(await loadOwnNames(db)).filter((id) => !skills.includes(id)),
  ]
  const weaponSkills = new Set(
    [...TABLE_ITEMS.values()].flatMap(({ weapon }) => weapon?.skill ?? []),
  )
  const targets: Target[] = [
    ...PLAIN_TARGETS,
    ...rolls.map(({ id }) => `roll:${id}` as const),
    ...TRAITS.map((trait) => `trait:${trait}` as const),
    ...RINGS.map((ring) => `ring:${ring}` as const),
    ...SKILL_GROUPS.map((group) => `group:${group}` as const),
    ...skills.map((skill) => `skill:${skill}` as const),
    ...[...weaponSkills].map((skill) => `damage:${skill}` as const),
  ]
  const scales: Scale[] = [
    'honor',
    ...TRAITS.filter((trait) => trait !== 'void').map((trait) => `trait:${trait}` as const),
    ...RINGS.map((ring) => `ring:${ring}` as const),
    ...skills.map((skill) => `skill:${skill}` as const),
    ...schools.map((school) => `school:${school}` as const),
  ]
  return {
    targets: targets.map((value) => ({ value, label: targetName(value, rolls) })),
    scales: scales.map((value) => ({ value, label: scaleName(value) })),
  }
})
