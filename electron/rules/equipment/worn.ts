import { flatTerm, type Term } from '../breakdown'
import type { Effect, Modifier } from '../character/modifier'
import type { Trait } from '../character/traits'
import { phrase, type Phrase } from '../phrase'
import { isArmor, isWeapon, type Gear, type Property, type Weapon } from './gear'

const ARMOR_TN: Partial<Record<Property['id'], number>> = { armorTn2: 2, armorTn3: 3, armorTn5: 5 }
const ARMOR_PENALTY = 5

export function propertyName({ id, skill = '', points = 0, label }: Property): Phrase | string {
  return label || phrase(`game.property.${id}`, { skill: { skill }, points })
}

function sourceOf(gear: Gear, property: Property): Phrase {
  return phrase('game.term.property', { item: gear.name, property: propertyName(property) })
}

function modifiersOf({ id, skill = '', modifiers = [] }: Property): Modifier[] {
  const target = `skill:${skill}` as const
  const byProperty: Partial<Record<Property['id'], Modifier>> = {
    damageRolled: { target: 'damage', rolled: 1 },
    damageKept: { target: 'damage', kept: 1 },
    skillRolled: { target, rolled: 1 },
    skillKept: { target, kept: 1 },
    skillRaise: { target, freeRaises: 1 },
  }
  const modifier = byProperty[id]
  return modifier ? [modifier] : modifiers
}

/** EQ-4. While one weapon is in hand, the others that are carried give nothing to its rolls. */
export function gearEffects(equipped: Gear[], inHand?: Weapon): Effect[] {
  const acting = inHand ? [inHand, ...equipped.filter((gear) => !isWeapon(gear))] : equipped
  return acting.flatMap((gear) =>
    gear.properties.map((property) => ({
      source: sourceOf(gear, property),
      modifiers: modifiersOf(property),
    })),
  )
}

/** EQ-3: every Armor TN property is listed, and only the first of the highest counts. */
export function armorTnPropertyTerms(equipped: Gear[]): Term[] {
  return equipped
    .flatMap((gear) =>
      gear.properties.flatMap((property) =>
        flatTerm(sourceOf(gear, property), ARMOR_TN[property.id] ?? 0),
      ),
    )
    .toSorted((a, b) => (b.flat ?? 0) - (a.flat ?? 0))
    .map((term, index) => (index === 0 ? term : { ...term, overshadowed: true }))
}

export interface HinderedRoll {
  skill: string
  trait: Trait
  mounted: boolean
}

/** EQ-4: the armour's penalty on a skill roll, and the relief that cancels some of it. */
export function armorPenaltyTerms(
  equipped: Gear[],
  { skill, trait, mounted }: HinderedRoll,
): Term[] {
  const armor = equipped.find(isArmor)
  if (!armor) return []
  const nimble = trait === 'agility' || trait === 'reflexes'
  const hinders = {
    ashigaru: false,
    light: skill === 'athletics' || skill === 'stealth',
    heavy: nimble,
    riding: nimble && !mounted,
  }
  if (!hinders[armor.armor.weight]) return []

  const terms: Term[] = [{ source: armor.name, flat: -ARMOR_PENALTY }]
  let penalty = ARMOR_PENALTY
  for (const gear of equipped) {
    for (const property of gear.properties.filter(({ id }) => id === 'penaltyRelief')) {
      const relief = Math.min(penalty, property.points ?? 0)
      terms.push(...flatTerm(sourceOf(gear, property), relief))
      penalty -= relief
    }
  }
  return terms
}
