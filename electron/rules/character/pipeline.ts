import type { Term } from '../breakdown'
import type { Weapon } from '../equipment/gear'
import { gearEffects } from '../equipment/worn'
import { remembered } from '../remembered'
import { bySheet } from './bySheet'
import { masteryEffects, schoolEffects } from './masteries'
import type { Effect, Modifier, Scale, Target } from './modifier'
import { skillRank, type Samurai } from './samurai'
import { standingRank } from './standing'
import { Ring, ringRank, Trait } from './traits'

export interface Circumstances {
  /** The weapon in hand, when the roll is made with one. */
  weapon?: Weapon
  /** ES-2: the effort skirmish leaves skill masteries out. */
  withoutMasteries?: boolean
}

function effectsOf(samurai: Samurai, { weapon, withoutMasteries }: Circumstances): Effect[] {
  return [
    ...schoolEffects(samurai),
    ...(withoutMasteries ? [] : masteryEffects(samurai)),
    ...samurai.effects,
    ...gearEffects(samurai.gear, weapon),
  ].filter(({ modifiers }) => modifiers.length > 0)
}

const gathered = bySheet((samurai) => {
  const inHand = (withoutMasteries: boolean): ((weapon?: Weapon) => Effect[]) => {
    let unarmed: Effect[] | undefined
    const armed = remembered((weapon: Weapon) => effectsOf(samurai, { weapon, withoutMasteries }))
    return (weapon) =>
      weapon ? armed(weapon) : (unarmed ??= effectsOf(samurai, { withoutMasteries }))
  }
  return { all: inHand(false), withoutMasteries: inHand(true) }
})

function scaleOf(samurai: Samurai, per: Scale | undefined): number {
  if (per === undefined) return 1
  if (per === 'honor') return standingRank(samurai.standing.honor)
  const [kind, id = ''] = per.split(':')
  if (kind === 'trait') return samurai.traits[Trait.parse(id)]
  if (kind === 'ring') return ringRank(samurai.traits, Ring.parse(id))
  if (kind === 'skill') return skillRank(samurai, id)
  return skillRank({ skills: samurai.schoolRanks }, id)
}

/** One term for each effect, however many of its modifiers apply. */
function termOf(samurai: Samurai, source: Term['source'], modifiers: Modifier[]): Term[] {
  const term: Term = { source }
  for (const part of ['rolled', 'kept', 'flat', 'freeRaises'] as const) {
    let amount = 0
    for (const modifier of modifiers) {
      const each = modifier[part]
      if (each) amount += each * scaleOf(samurai, modifier.per)
    }
    if (amount !== 0) term[part] = amount
  }
  if (modifiers.some((modifier) => modifier.explodeOnNine)) term.effect = 'explodeOnNine'
  return Object.keys(term).length > 1 ? [term] : []
}

/**
 * The one way from modifiers to numbers, for sheets and resolvers alike: the terms that a
 * character's techniques, masteries and gear give to any of these targets.
 */
export function modifierTerms(
  samurai: Samurai,
  targets: readonly Target[],
  circumstances: Circumstances = {},
): Term[] {
  const effects = gathered(samurai)[circumstances.withoutMasteries ? 'withoutMasteries' : 'all']
  const acts = ({ target, switched }: Modifier): boolean =>
    switched !== 'off' && targets.includes(target)
  const terms: Term[] = []
  for (const { source, modifiers } of effects(circumstances.weapon)) {
    if (modifiers.some(acts)) terms.push(...termOf(samurai, source, modifiers.filter(acts)))
  }
  return terms
}

export interface UsedSkill {
  skill: string
  rank: number
}

/** The skill that really serves when `skill` is called for (CH-10, ES-1). */
export function usedSkill(samurai: Samurai, called: string): UsedSkill {
  const skill = called === 'defense' && samurai.house.combatReplacesDefense ? 'combat' : called
  let used = { skill, rank: skillRank(samurai, skill) }
  for (const { modifiers } of gathered(samurai).withoutMasteries()) {
    for (const { target, standIn, switched } of modifiers) {
      if (!standIn || switched === 'off' || target !== `skill:${called}`) continue
      const rank = skillRank(samurai, standIn)
      if (rank > used.rank) used = { skill: standIn, rank }
    }
  }
  return used
}
