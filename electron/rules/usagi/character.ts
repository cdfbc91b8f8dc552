import { z } from 'zod'
import { phrase, type Phrase } from '../phrase'
import type { Kit } from './fighter'
import { largestFirst, Size, weightOf, type Die, type Hand } from './hand'
import { diceOfMarks, type Ladder } from './ladder'

export const TRAITS = ['body', 'speed', 'mind', 'will', 'career'] as const
export const Trait = z.enum(TRAITS)
export type Trait = z.infer<typeof Trait>
export const Traits = z.object({ body: Size, speed: Size, mind: Size, will: Size, career: Size })
export type Traits = z.infer<typeof Traits>

/** What a skill does in a fight. */
export const Use = z.enum(['melee', 'missile', 'dodge'])
export type Use = z.infer<typeof Use>

/** US-1 */
export const CREATION = { spread: [8, 6, 6, 6, 4], marks: 13, gifts: 2, careerSkills: 4 } as const
const MOST_WEAPONS = 20

export interface Skill {
  id: number
  name: string
  /** The trait that it is usually rolled with. */
  trait: Trait
  use: Use | null
  marks: number
  ofCareer: boolean
}

export interface Animal {
  traits: Traits
  skills: Skill[]
  ladder: Ladder
}

export function traitName(trait: Trait): Phrase {
  return phrase(`usagi.trait.${trait}`)
}

export function traitDie({ traits }: Animal, trait: Trait): Die {
  return { source: traitName(trait), sides: traits[trait] }
}

/** The dice bought with marks, and the Career die for the career's skills. */
export function skillDice(animal: Animal, { name, marks, ofCareer }: Skill): Die[] {
  const source = phrase('usagi.marksIn', { skill: name, count: marks })
  const bought = diceOfMarks(marks, animal.ladder).map((sides) => ({ source, sides }))
  return ofCareer ? [...bought, traitDie(animal, 'career')] : bought
}

/** US-3. Ruling: a career skill rolled with the Career trait throws that die once. */
export function handOf(animal: Animal, trait: Trait, skill?: Skill): Hand {
  const own = skill && { ...skill, ofCareer: skill.ofCareer && trait !== 'career' }
  return [traitDie(animal, trait), ...(own ? skillDice(animal, own) : [])]
}

export function bestTrait(traits: Traits): Trait {
  return TRAITS.reduce((best, trait) => (traits[trait] > traits[best] ? trait : best))
}

/** US-1: where a new player character strays from the rules. */
export function creationLimits(traits: Traits, marks: number, gifts: number): Phrase[] {
  const limits: Phrase[] = []
  if (largestFirst(Object.values(traits)).join() !== CREATION.spread.join())
    limits.push(phrase('usagi.limit.spread'))
  if (marks !== CREATION.marks)
    limits.push(phrase('usagi.limit.marks', { due: CREATION.marks, marks }))
  if (gifts > CREATION.gifts)
    limits.push(phrase('usagi.limit.gifts', { due: CREATION.gifts, gifts }))
  return limits
}

/** US-5, US-7: the hands that a fight needs. Anyone can fight with Body alone. */
export function kitOf(animal: Animal): Kit {
  const trained = (trait: Trait, ...uses: Use[]): { skill: Skill; hand: Hand }[] =>
    animal.skills
      .filter(({ use, marks, ofCareer }) => use && uses.includes(use) && (marks > 0 || ofCareer))
      .map((skill) => ({ skill, hand: handOf(animal, trait, skill) }))
      .sort((a, b) => weightOf(b.hand) - weightOf(a.hand))
  const weapons = trained('body', 'melee', 'missile')
    .slice(0, MOST_WEAPONS)
    .map(({ skill, hand }) => ({ name: skill.name, missile: skill.use === 'missile', hand }))
  const untrained = [false, true].map((missile) => ({
    name: phrase(`usagi.weapon.${missile ? 'untrainedMissile' : 'untrained'}`),
    missile,
    hand: handOf(animal, 'body'),
  }))
  return {
    weapons: [...weapons, ...untrained],
    dodge: trained('speed', 'dodge')[0]?.hand ?? handOf(animal, 'speed'),
    initiative: [traitDie(animal, 'speed'), traitDie(animal, 'mind')],
  }
}

/** Someone made on the spot: one die for every trait, and another, if any, for every skill. */
export function kitOfExtra(trait: Size, skill: Size | null, missile: boolean): Kit {
  const die = (name: Trait): Die => ({ source: traitName(name), sides: trait })
  const trained = skill ? [{ source: phrase('usagi.training'), sides: skill }] : []
  const hand = [die('body'), ...trained]
  const weapons = [missile, !missile].map((thrown) => ({
    name: phrase(`usagi.weapon.${thrown ? 'missile' : 'melee'}`),
    missile: thrown,
    hand,
  }))
  return { weapons, dodge: [die('speed'), ...trained], initiative: [die('speed'), die('mind')] }
}
