import { breakdownOf, flatTerm, type Breakdown, type Term } from '../breakdown'
import { poolTerm } from '../dice/roll'
import type { Weapon } from '../equipment/gear'
import { armorTnPropertyTerms } from '../equipment/worn'
import { phrase } from '../phrase'
import { insightRank } from './insight'
import { masteryName } from './masteries'
import type { Target } from './modifier'
import { modifierTerms } from './pipeline'
import { ranked, skillModifierTerms, skillTerms, type SkillRollRequest } from './rolls'
import { armorOf, skillRank, type Samurai } from './samurai'
import { traitName } from './traits'

const TYPED = phrase('game.term.typed')

/** CH-5 */
export function initiativeTerms(samurai: Samurai): Term[] {
  const { reflexes } = samurai.traits
  const rank = insightRank(samurai)
  const base: Term[] = samurai.typed.initiative
    ? [poolTerm(TYPED, samurai.typed.initiative)]
    : [
        { source: ranked(traitName('reflexes'), reflexes), rolled: reflexes, kept: reflexes },
        { source: ranked(phrase('game.insightRank'), rank), rolled: rank },
      ]
  return [...base, ...modifierTerms(samurai, ['initiative'])]
}

/** The share of the Armor TN that stays when someone cannot dodge (SK-7). */
export function wornArmorTnTerms(samurai: Samurai): Term[] {
  const armor = armorOf(samurai)
  return [
    ...(armor ? flatTerm(armor.name, armor.armor.armorTn) : []),
    ...armorTnPropertyTerms(samurai.gear),
  ]
}

/** CH-5, EQ-3. A typed Armor TN already counts the armour. */
export function armorTnOf(samurai: Samurai): Breakdown {
  const { reflexes } = samurai.traits
  const dodging = phrase('game.term.times', {
    factor: 5,
    name: traitName('reflexes'),
    rank: reflexes,
  })
  const base: Term[] =
    samurai.typed.armorTn === undefined
      ? [
          { source: dodging, flat: 5 * reflexes },
          { source: phrase('game.term.base'), flat: 5 },
          ...wornArmorTnTerms(samurai),
        ]
      : [{ source: TYPED, flat: samurai.typed.armorTn }]
  return breakdownOf([...base, ...modifierTerms(samurai, ['armorTn'])])
}

export function reductionOf(samurai: Samurai): Breakdown {
  const armor = armorOf(samurai)
  const worn = armor ? flatTerm(armor.name, armor.armor.reduction) : []
  const { reduction } = samurai.typed
  const base = reduction === undefined ? worn : [{ source: TYPED, flat: reduction }]
  const { total, terms } = breakdownOf([...base, ...modifierTerms(samurai, ['reduction'])])
  return { total: Math.max(0, total), terms }
}

/** SK-8: the Reduction that a blow meets, which a master of heavy weapons lowers. */
export function reductionAgainst(defender: Samurai, attacker: Samurai, weapon: Weapon): Breakdown {
  const { total, terms } = reductionOf(defender)
  const crushes =
    weapon.weapon.skill === 'heavy_weapons' && skillRank(attacker, 'heavy_weapons') >= 3
  const lost = crushes ? Math.min(2, total) : 0
  return {
    total: total - lost,
    terms: [...terms, ...flatTerm(masteryName('heavy_weapons', 3), -lost)],
  }
}

/** SK-3. An emphasis in the weapon's own name applies. */
export function attackTerms(
  samurai: Samurai,
  weapon: Weapon,
  { targets = [], mounted }: Pick<SkillRollRequest, 'targets' | 'mounted'> = {},
): Term[] {
  const { skill } = weapon.weapon
  const request: SkillRollRequest = {
    skill,
    trait: skill === 'kyujutsu' ? 'reflexes' : 'agility',
    emphasis: weapon.base ?? (typeof weapon.name === 'string' ? weapon.name : undefined),
    targets: ['attack', ...targets],
    weapon,
    mounted,
  }
  return samurai.typed.attack
    ? [poolTerm(TYPED, samurai.typed.attack), ...skillModifierTerms(samurai, request)]
    : skillTerms(samurai, request)
}

/** SK-5, SK-8: the archer's Strength caps the bow's, mastery included. */
function strengthTerms(samurai: Samurai, { weapon }: Weapon): Term[] {
  const { strength } = samurai.traits
  if (weapon.kept === 0) return []
  if (weapon.bowStrength === null) {
    return [{ source: ranked(traitName('strength'), strength), rolled: strength }]
  }
  const drawn = Math.min(weapon.bowStrength, strength)
  const terms: Term[] = [{ source: phrase('game.term.bowStrength'), rolled: drawn }]
  if (skillRank(samurai, 'kyujutsu') >= 7 && drawn < strength) {
    terms.push({ source: masteryName('kyujutsu', 7), rolled: 1 })
  }
  return terms
}

export function damageTerms(
  samurai: Samurai,
  weapon: Weapon,
  targets: readonly Target[] = [],
): Term[] {
  const { skill, rolled, kept, flat } = weapon.weapon
  const base = samurai.typed.damage
    ? [poolTerm(TYPED, samurai.typed.damage)]
    : [{ source: weapon.name, rolled, kept, flat }, ...strengthTerms(samurai, weapon)]
  return [...base, ...modifierTerms(samurai, ['damage', `damage:${skill}`, ...targets], { weapon })]
}

/** DI-9 */
export function takesVoidOnDamage(weapon: Weapon): boolean {
  return weapon.base === 'katana'
}
