import type { Skill } from '../character/skills'
import { chanceToReach } from '../dice/odds'
import { raisedTn, raiseLimits, type Roll } from '../dice/roll'
import { phrase, type Phrase } from '../phrase'
import type { WeaponStats } from './gear'
import { GRADE_POINTS, gradeName, PRICE_FACTORS, priceAt, type Grade } from './grades'
import type { ItemKind } from './kinds'

/** No roll makes a legendary item. */
export type CraftedGrade = Exclude<Grade, 'legendary'>

const RAISES_FOR_LUXURY = 6

export function isCraftingSkill({ id, group, tags }: Skill): boolean {
  const crafts = (word: string | undefined): boolean => word === 'craft' || word === 'artisan'
  return id === 'animal_handling' || crafts(group) || tags.some(crafts)
}

const USUAL_CRAFTS: Partial<Record<ItemKind, string>> = {
  weapon: 'craft_weaponsmithing',
  armor: 'craft_armorsmithing',
  ammunition: 'craft_bowyer',
  clothing: 'craft_tailoring',
  mount: 'animal_handling',
}

/** The skill to suggest for making such an item, where there is an obvious one. */
export function usualCraft(kind: ItemKind, weapon?: WeaponStats | null): string | undefined {
  return weapon?.skill === 'kyujutsu' ? 'craft_bowyer' : USUAL_CRAFTS[kind]
}

function gradeWith(raises: number): CraftedGrade {
  if (raises >= RAISES_FOR_LUXURY) return 'luxurious'
  if (raises >= 4) return 'excellent'
  return raises >= 2 ? 'superior' : 'normal'
}

export interface Attempt {
  tn: number
  raises: number
  freeRaises: number
}

/** EQ-5: only called raises add to the TN, and both kinds add to the quality. */
export function craftedGrade({ tn, raises, freeRaises }: Attempt, total: number): CraftedGrade {
  return total >= raisedTn(tn, raises) ? gradeWith(raises + freeRaises) : 'poor'
}

export function freeRaisesOf({ freeRaises }: Roll): number {
  return Math.max(0, freeRaises)
}

export interface Prospect {
  raises: number
  tn: number
  chance: number
  /** What a success makes. */
  grade: CraftedGrade
  /** The mean worth, failures included, as a multiple of the normal price. */
  factor: number
  /** The same in zeni, or null for an item that has no price. */
  zeni: number | null
  /** The game limits that so many raises break. */
  limits: Phrase[]
}

/** EQ-5: each number of raises, up to that which makes a luxurious item. */
export function prospectsOf(
  roll: Roll,
  { tn, voidRing, basePrice }: { tn: number; voidRing: number; basePrice: number | null },
): Prospect[] {
  return Array.from({ length: RAISES_FOR_LUXURY + 1 }, (_, raises) => {
    const chance = chanceToReach(roll, raisedTn(tn, raises))
    const grade = gradeWith(raises + freeRaisesOf(roll))
    const mean = (success: number, failure: number): number =>
      chance * success + (1 - chance) * failure
    const [made, botched] = [priceAt(basePrice, grade), priceAt(basePrice, 'poor')]
    return {
      raises,
      tn: raisedTn(tn, raises),
      chance,
      grade,
      factor: mean(PRICE_FACTORS[grade], PRICE_FACTORS.poor),
      zeni: made === null || botched === null ? null : mean(made, botched),
      limits: raiseLimits(raises, voidRing, roll.unskilled),
    }
  })
}

/** EQ-5: the crafter picks properties within the PP of the grade that the roll earned. */
export function budgetLimits(earned: CraftedGrade, points: number): Phrase[] {
  const { most } = GRADE_POINTS[earned]
  if (points <= most) return []
  return [phrase('equipment.overBudget', { grade: gradeName(earned), most, points })]
}
