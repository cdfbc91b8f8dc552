import type { Action } from '../encounter/prompt'
import { phrase, type Phrase, type Value } from '../phrase'
import { canBeInterrupted, canRally, canWield, focusLimits } from './deeds'
import {
  clashOf,
  defenceLimits,
  handsOf,
  namesOf,
  oddsOfExchange,
  type ExchangeOdds,
} from './exchange'
import { fights, hasFallen, weaponOf, type FactionId, type Fighter } from './fighter'
import { shownHand, type ShownHand } from './hand'
import { awaitsNpc } from './npcs'
import { interruptions } from './prompt'
import {
  activeOf,
  DEFENCES,
  enemiesOf,
  factionName,
  stageOf,
  type Defence,
  type Move,
  type Stage,
  type State,
} from './state'

/** What anyone at the table can see of a fighter. */
export interface Bearing extends Pick<
  Fighter,
  'id' | 'name' | 'focused' | 'reeling' | 'prone' | 'conditions'
> {
  fallen: boolean
  active: boolean
}

export interface FighterView
  extends Bearing, Pick<Fighter, 'characterId' | 'hidden' | 'hits' | 'hitsToFall' | 'guarded'> {
  weapon: ShownHand & { name: Value }
  dodge: ShownHand
  /** The defender of the exchange being played. */
  targeted: boolean
  /** The active fighter's attack on this one, and this one's on the active fighter. */
  attack: Action<Move> | null
  interrupt: Action<Move> | null
  /** Every use of focus, and every change of weapon. */
  others: Action<Move>[]
}

export interface DefenceView {
  defence: Defence
  attack: ShownHand
  against: ShownHand
  odds: ExchangeOdds
  limits: Phrase[]
}

interface Band<Member> {
  id: FactionId
  name: Value
  fighters: Member[]
}

export interface View {
  stage: Stage
  awaitsNpc: boolean
  difficulty: string
  unsteady: boolean
  factions: Band<FighterView>[]
  /** The three defences until one is chosen, and then that one. */
  exchange: {
    attacker: string
    defender: string
    defences: DefenceView[]
    /** The best die of each side, once it has fallen. */
    best: Record<'attack' | 'against', number | null>
  } | null
}

export interface PublicView {
  unsteady: boolean
  factions: Band<Bearing & { hurt: boolean; own: Pick<Fighter, 'hits' | 'hitsToFall'> | null }>[]
}

function bearingOf(state: State, fighter: Fighter): Bearing {
  const { id, name, focused, reeling, prone, conditions } = fighter
  const active = state.turn === id
  return { id, name, focused, reeling, prone, conditions, fallen: hasFallen(fighter), active }
}

function usesOfFocus(state: State, fighter: Fighter): Action<Move>[] {
  if (focusLimits(fighter).length > 0) return []
  const who = fighter.id
  const targets = canBeInterrupted(state) && state.turn !== who ? enemiesOf(state, fighter) : []
  return [
    ...targets.map(({ id: target, name }): Action<Move> => ({
      label: phrase('usagi.do.interruptOn', { name }),
      move: { type: 'interrupt', who, target },
    })),
    ...state.fighters
      .filter((other) => canRally(fighter, other))
      .map(({ id: ally, name }): Action<Move> => ({
        label: phrase('usagi.do.rally', { name }),
        move: { type: 'rally', who, ally },
      })),
    ...fighter.gifts.map((gift): Action<Move> => ({
      label: phrase('usagi.do.gift', { gift }),
      move: { type: 'gift', who, gift },
    })),
  ]
}

function weaponChanges(state: State, fighter: Fighter): Action<Move>[] {
  if (!canWield(state, fighter)) return []
  return fighter.weapons
    .map(({ name, hand }, weapon): Action<Move> => ({
      label: phrase('usagi.do.wield', { weapon: name, dice: shownHand(hand).pool }),
      move: { type: 'wield', who: fighter.id, weapon },
    }))
    .toSpliced(fighter.inHand, 1)
}

function fighterView(state: State, fighter: Fighter, offered: Action<Move>[]): FighterView {
  const { id, name, characterId, hidden, hits, hitsToFall, guarded, faction } = fighter
  const weapon = weaponOf(fighter)
  const able = fights(fighter) && !state.ending
  const exposed = able && stageOf(state) === 'turn' && activeOf(state).faction !== faction
  return {
    ...bearingOf(state, fighter),
    ...{ characterId, hidden, hits, hitsToFall, guarded },
    weapon: { name: weapon.name, ...shownHand(weapon.hand) },
    dodge: shownHand(fighter.dodge),
    targeted: state.exchanges[0]?.target === id,
    attack: exposed
      ? { label: phrase('usagi.do.attack', { name }), move: { type: 'attack', target: id } }
      : null,
    interrupt: offered.find(({ move }) => move.type === 'interrupt' && move.who === id) ?? null,
    others: able ? [...usesOfFocus(state, fighter), ...weaponChanges(state, fighter)] : [],
  }
}

function exchangeView(state: State): View['exchange'] {
  if (state.exchanges.length === 0 || state.contested) return null
  const clash = clashOf(state)
  const chosen = clash.exchange.defence
  const defences = (chosen ? [chosen] : DEFENCES).map((defence) => {
    const { attack, against } = handsOf(clash, defence)
    return {
      defence,
      attack: shownHand(attack),
      against: shownHand(against),
      odds: oddsOfExchange(clash, defence),
      limits: chosen ? [] : defenceLimits(clash, defence),
    }
  })
  const best = { attack: clash.exchange.attack.best, against: clash.exchange.against.best }
  return { ...namesOf(clash), defences, best }
}

function bandsOf<Member>(state: State, show: (fighter: Fighter) => Member[]): Band<Member>[] {
  return state.factions.map((faction) => ({
    id: faction.id,
    name: factionName(faction),
    fighters: state.fighters.filter((one) => one.faction === faction.id && !one.left).flatMap(show),
  }))
}

export function viewOf(state: State): View {
  const offered = interruptions(state)
  return {
    stage: stageOf(state),
    awaitsNpc: awaitsNpc(state),
    difficulty: state.difficulty,
    unsteady: state.unsteady,
    factions: bandsOf(state, (fighter) => [fighterView(state, fighter, offered)]),
    exchange: exchangeView(state),
  }
}

export function publicViewOf(state: State): PublicView {
  const bands = bandsOf(state, (fighter) => {
    const { hidden, player, hits, hitsToFall } = fighter
    const own = player ? { hits, hitsToFall } : null
    return hidden ? [] : [{ ...bearingOf(state, fighter), hurt: hits > 0, own }]
  })
  return { unsteady: state.unsteady, factions: bands.filter(({ fighters }) => fighters.length > 0) }
}
