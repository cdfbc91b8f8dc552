import { breakdownOf, flatTerm, sumOf, type Breakdown, type Term } from '../breakdown'
import { phrase, type Names } from '../phrase'
import { abilityName, unitTypeOf, type Ability, type UnitType } from './unitTypes'
import {
  rankOf,
  TRAINING,
  trainingName,
  type Overrides,
  type UnitValues,
  type Upgrade,
} from './unitValues'

/** WA-3: a unit's derived values. Distances are in metres. */
export interface Profile {
  type: UnitType
  typeName: Names
  power: Breakdown
  discipline: Breakdown
  health: Breakdown
  armor: Breakdown
  defense: Breakdown
  movement: Breakdown
  fightingDamage: Breakdown
  /** Null, with `range`, for a unit that cannot shoot. */
  marksmanshipDamage: Breakdown | null
  range: Breakdown | null
}

const GARRISON_AWAY = 6
const METRES_A_BULK = 10
const THROWING_RANGE = 20

function atLeast(least: number, terms: Term[]): Term[] {
  const short = Math.max(0, least - sumOf(terms, 'flat'))
  return [...terms, ...flatTerm(phrase('warfare.term.least', { least }), short)]
}

export function profileOf(values: UnitValues, ownTypes: readonly UnitType[] = []): Profile {
  const type = unitTypeOf(values.type, ownTypes)
  const typeName = { en: type.en, fr: type.fr }
  const { overrides, training } = values
  const graded = (pair: [number, number], upgrade: Upgrade): number =>
    pair[values.upgrades.includes(upgrade) ? 1 : 0]
  const ranked = (ability: Ability): Term => ({
    source: abilityName(ability),
    flat: rankOf(values, ability),
  })
  const ofType = (flat: number): Term => ({ source: typeName, flat })
  const trained = (value: 'power' | 'discipline'): Term[] => [
    { source: trainingName(training), flat: TRAINING[training][value] },
    ofType(type[value]),
  ]
  const damage = (weapon: UnitType['fighting'], upgrade: Upgrade): Term[] =>
    atLeast(1, [ranked(weapon.ability), ofType(graded(weapon.bonus, upgrade))])
  const value = (name: keyof Overrides, terms: Term[]): Breakdown => {
    const flat = overrides[name]
    return breakdownOf(flat === undefined ? terms : [{ source: phrase('play.gm'), flat }])
  }
  const away = values.awayFromHome && type.id === 'garrison'
  const missiles = type.marksmanship
  const shoots = missiles !== null || overrides.marksmanshipDamage !== undefined

  return {
    type,
    typeName,
    power: value('power', trained('power')),
    discipline: value('discipline', [
      ...trained('discipline'),
      ...flatTerm(phrase('warfare.term.away'), away ? GARRISON_AWAY : 0),
    ]),
    health: value('health', [
      { source: phrase('warfare.term.tripleEndurance'), flat: 3 * rankOf(values, 'endurance') },
    ]),
    armor: value('armor', [ofType(graded(type.armor, 'armor'))]),
    defense: value('defense', [
      ranked('agility'),
      ranked('athletics'),
      ranked('awareness'),
      ...flatTerm(phrase('warfare.term.armorPenalty'), -graded(type.armorPenalty, 'armor')),
    ]),
    movement: value(
      'movement',
      atLeast(10, [
        ofType(type.movement),
        ...flatTerm(phrase('warfare.term.bulk'), -METRES_A_BULK * graded(type.bulk, 'armor')),
      ]),
    ),
    fightingDamage: value('fightingDamage', damage(type.fighting, 'fighting')),
    marksmanshipDamage: shoots
      ? value('marksmanshipDamage', missiles ? damage(missiles, 'marksmanship') : [])
      : null,
    range: shoots ? value('range', [ofType(missiles?.range ?? THROWING_RANGE)]) : null,
  }
}

export function totalPower(
  units: readonly UnitValues[],
  ownTypes: readonly UnitType[] = [],
): number {
  return units.reduce((sum, values) => sum + profileOf(values, ownTypes).power.total, 0)
}
