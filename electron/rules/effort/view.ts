import { sumOf, type Breakdown, type Term } from '../breakdown'
import { weaponInHand, weaponsOf } from '../character/samurai'
import { traitName, TRAITS, type Trait } from '../character/traits'
import type { Roll } from '../dice/roll'
import { figureOf, type Figure } from '../encounter/figure'
import { BARE_HANDS } from '../equipment/tables'
import type { Phrase, Value } from '../phrase'
import { mayFightOn } from './arrange'
import { attackView, effortChoices, type AttackView, type EffortChoice } from './attackView'
import { centerUses } from './choices'
import { deedOf, type Deed } from './deed'
import { causeName, CAUSES, disadvantageTerms, worstReach } from './disadvantages'
import { opponentsOf, targetsOf } from './engagements'
import { effortsOf, present, profileInHand, standing, stands } from './fighters'
import { intentLimits, intentName } from './intents'
import { declarationOrder, inOrder, mayDropEfforts } from './order'
import { endingOf } from './outcome'
import { pairViews, type PairView } from './pairView'
import { initiativeOf, isStatic, mostEfforts, tnOf } from './pools'
import { profileOf, type Profile } from './profile'
import {
  Cause,
  type Attitude,
  type CenterUse,
  type Disadvantage,
  type Fighter,
  type Intent,
  type State,
} from './state'

export type Phase = 'initiative' | 'stareDown' | 'intents' | 'strikes' | 'over'

export interface FighterView extends Figure {
  stands: boolean
  /** Out, and able to go on with a `fightOn` move. */
  mayFightOn: boolean
  profile: Profile
  /** What a `draw` move can name. */
  weapons: { key: string | null; inHand: boolean; profile: Profile }[]
  /** All of them as initiative counts them, each term taking rolled dice. */
  disadvantages: { count: number; terms: Term[] }
  /** Those that the GM picked: the list that a `disadvantages` move replaces. */
  picked: (Disadvantage & { name: Value })[]
  efforts: {
    chosen: number
    once: boolean
    dropped: number
    kept: number
    most: number
    mayDrop: boolean
  }
  effortChoices: EffortChoice[]
  /** `roll` is null for someone with no die; `total` is null until it is rolled. */
  initiative: { roll: Roll | null; total: number | null; static: boolean }
  tn: Breakdown
  intent: Intent
  intentName: Phrase
  /** Those that need no form. A named roll is an `intent` move of the kind `roll`. */
  intents: { intent: Intent; name: Phrase; limits: Phrase[] }[]
  deed: Deed | null
  /** Those who count, the main opponent first. */
  opponents: string[]
  attacks: AttackView[]
  turnOver: boolean
  attitude: Attitude | null
  center: { use: CenterUse; uses: CenterUse[] } | null
}

export interface View {
  round: number
  phase: Phase
  turn: string | null
  autoEngage: boolean
  fighters: FighterView[]
  /** Those standing, first to act first; empty until the strikes. */
  order: string[]
  declarationOrder: string[]
  pairs: PairView[]
  /** ES-9: what the GM can pick. `most` is null where there is no limit. */
  causes: { cause: Cause; name: Value; least: number; most: number | null }[]
  /** For an intent of the kind `roll`. */
  traits: { trait: Trait; name: Phrase }[]
}

export function phaseOf(state: State): Phase {
  if (endingOf(state)) return 'over'
  if (state.stare) return 'stareDown'
  return state.phase === 'strikes' && !state.underWay ? 'intents' : state.phase
}

function weaponViews({ samurai }: Fighter): FighterView['weapons'] {
  const carried = weaponsOf(samurai).filter(({ key }) => key !== BARE_HANDS.key)
  return [...carried, BARE_HANDS].map((weapon) => ({
    key: weapon === BARE_HANDS ? null : weapon.key,
    inHand: weapon.key === weaponInHand(samurai).key,
    profile: profileOf(samurai, weapon),
  }))
}

function intentViews(state: State, fighter: Fighter): FighterView['intents'] {
  const intents: Intent[] = [
    { kind: 'attack' },
    { kind: 'shoot', target: null },
    ...fighter.samurai.spells.map((_, spell): Intent => ({ kind: 'cast', spell })),
    { kind: 'hold', note: '' },
  ]
  return intents.map((intent) => ({
    intent,
    name: intentName(fighter, intent),
    limits: intentLimits(state, fighter, intent),
  }))
}

function fighterView(state: State, fighter: Fighter): FighterView {
  const { initiative, intent, center, turnOver, attitude } = fighter
  const terms = disadvantageTerms(state, fighter, worstReach(state, fighter))
  const up = stands(state, fighter)
  return {
    ...figureOf(fighter),
    stands: up,
    mayFightOn: mayFightOn(state, fighter),
    profile: profileInHand(fighter),
    weapons: weaponViews(fighter),
    disadvantages: { count: Math.abs(sumOf(terms, 'rolled')), terms },
    picked: fighter.disadvantages.map((one) => ({ ...one, name: causeName(one) })),
    efforts: {
      chosen: fighter.efforts ?? 0,
      once: fighter.effortsOnce,
      dropped: fighter.effortsDropped,
      kept: effortsOf(fighter),
      most: mostEfforts(state, fighter),
      mayDrop: mayDropEfforts(state, fighter),
    },
    effortChoices: up ? effortChoices(state, fighter) : [],
    initiative: {
      roll: initiativeOf(state, fighter),
      total: typeof initiative === 'number' ? initiative : null,
      static: isStatic(state, fighter),
    },
    tn: tnOf(fighter),
    intent,
    intentName: intentName(fighter, intent),
    intents: intentViews(state, fighter),
    deed: deedOf(state, fighter),
    opponents: up ? opponentsOf(state, fighter).map(({ id }) => id) : [],
    attacks: up ? targetsOf(state, fighter).map((one) => attackView(state, fighter, one)) : [],
    turnOver,
    attitude,
    center: center && { use: center, uses: centerUses(fighter) },
  }
}

export function view(state: State): View {
  const ids = (fighters: Fighter[]): string[] =>
    state.phase === 'strikes' ? fighters.map(({ id }) => id) : []
  return {
    round: state.round,
    phase: phaseOf(state),
    turn: endingOf(state) ? null : state.turn,
    autoEngage: state.autoEngage,
    fighters: present(state).map((fighter) => fighterView(state, fighter)),
    order: ids(inOrder(standing(state))),
    declarationOrder: ids(declarationOrder(state)),
    pairs: pairViews(state),
    causes: Cause.options.map((cause) => ({ cause, name: causeName({ cause }), ...CAUSES[cause] })),
    traits: TRAITS.map((trait) => ({ trait, name: traitName(trait) })),
  }
}
