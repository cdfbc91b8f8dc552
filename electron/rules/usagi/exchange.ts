import { findById } from '../encounter/combatant'
import { phrase, type Phrase } from '../phrase'
import { refuse } from '../refusal'
import { guardOf, weaponOf, type Fighter } from './fighter'
import { chanceAtMost, HIGHEST_FACE, sizesOf, type Hand, type Size } from './hand'
import type { Defence, Exchange, State } from './state'

/** The exchange being played, with its two fighters. */
export interface Clash {
  exchange: Exchange
  attacker: Fighter
  defender: Fighter
}

export function clashOf({ exchanges, fighters }: State): Clash {
  const exchange = exchanges[0] ?? refuse('play.outOfTurn')
  const attacker = findById(fighters, exchange.attacker)
  return { exchange, attacker, defender: findById(fighters, exchange.target) }
}

export function namesOf({ attacker, defender }: Clash): { attacker: string; defender: string } {
  return { attacker: attacker.name, defender: defender.name }
}

export function withExchange(state: State, changes: Partial<Exchange>): State {
  return {
    ...state,
    exchanges: state.exchanges.with(0, { ...clashOf(state).exchange, ...changes }),
  }
}

function extraDie(sides: Size | null): Hand {
  return sides ? [{ source: phrase('usagi.extraDie'), sides }] : []
}

/** US-7: a counterattack from a bad position gives the attacker a d12; a parry does not. */
export function handsOf(
  { exchange, attacker, defender }: Clash,
  defence: Defence,
): { attack: Hand; against: Hand } {
  const exposed = defence === 'counter' && (defender.prone || exchange.badPosition)
  const opening: Hand = exposed ? [{ source: phrase('usagi.badPosition'), sides: 12 }] : []
  const guard = defence === 'dodge' ? defender.dodge : guardOf(defender)
  return {
    attack: [...weaponOf(attacker).hand, ...opening, ...extraDie(exchange.attack.extra)],
    against: [...guard, ...extraDie(exchange.against.extra)],
  }
}

/** US-5, US-7: why a defence is not allowed. */
export function defenceLimits({ attacker, defender }: Clash, defence: Defence): Phrase[] {
  if (defence === 'dodge') return []
  const { name } = defender
  const limits = defender.guarded ? [phrase('usagi.limit.guarded', { name })] : []
  if (defence === 'parry') return limits
  if (weaponOf(attacker).missile) limits.push(phrase('usagi.limit.missile'))
  if (defender.reeling) limits.push(phrase('usagi.limit.reeling', { name }))
  return limits
}

/** US-7. `lead` is the attacker's best die less the defender's. */
export function whoIsHit(
  defence: Defence,
  lead: number,
  retreat: boolean,
): { attacker: boolean; defender: boolean } {
  if (lead === 0 && retreat) return { attacker: false, defender: false }
  return { attacker: defence === 'counter' && lead <= 0, defender: lead >= 0 }
}

/** US-8 */
export function fallsOnRetreat({ unsteady }: State, { prone, reeling }: Fighter): boolean {
  return !prone && (unsteady || reeling)
}

export interface ExchangeOdds {
  attacker: number
  tie: number
  defender: number
}

/** Whose best die is higher, given those that have already fallen. */
export function oddsOfExchange(clash: Clash, defence: Defence): ExchangeOdds {
  const hands = handsOf(clash, defence)
  const atMost = (side: 'attack' | 'against', face: number): number => {
    const { best } = clash.exchange[side]
    return best === null ? chanceAtMost(sizesOf(hands[side]), face) : Number(best <= face)
  }
  const odds = { attacker: 0, tie: 0, defender: 0 }
  for (let face = 1; face <= HIGHEST_FACE; face++) {
    const chance = atMost('attack', face) - atMost('attack', face - 1)
    const [below, upTo] = [atMost('against', face - 1), atMost('against', face)]
    odds.attacker += chance * below
    odds.tie += chance * (upTo - below)
    odds.defender += chance * (1 - upTo)
  }
  return odds
}
