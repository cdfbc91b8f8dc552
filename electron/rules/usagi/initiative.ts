import type { Rolled } from '../dice/dice'
import { rollEvent, told, type EncounterEvent } from '../encounter/event'
import { askedRoll } from '../encounter/moves'
import type { AskedRoll } from '../encounter/prompt'
import type { Step } from '../encounter/resolver'
import { phrase } from '../phrase'
import { refuse } from '../refusal'
import { fights, type Fighter } from './fighter'
import { bestDie, checkFaces, cupOfHand, sizesOf } from './hand'
import { parseOpposition, type Opposition } from './opposition'
import { inFight, type State } from './state'
import { chanceOfSuccess, oddsOfTest, resultOf, succeeds } from './test'

const DIFFICULTY = 'difficulty'
const SUFFIX = '.initiative'

/** Ruling: the difficulty's dice are thrown once a round, for everyone. */
function oppositionOf({ difficulty, initiative }: State): Opposition {
  const { dice, fixed } = parseOpposition(difficulty)
  return initiative?.against
    ? { dice: [], fixed: [...fixed, ...initiative.against] }
    : { dice, fixed }
}

function bestOf({ initiative }: State, { id }: Fighter): number | undefined {
  return initiative && Object.hasOwn(initiative.best, id) ? initiative.best[id] : undefined
}

export function initiativeRolls(state: State): AskedRoll[] {
  const opposition = oppositionOf(state)
  const label = phrase('usagi.initiative')
  const rolls: AskedRoll[] = state.fighters
    .filter((one) => fights(one) && bestOf(state, one) === undefined)
    .map(({ id, name, initiative, player, hidden }) => ({
      key: id + SUFFIX,
      who: name,
      label,
      cup: cupOfHand(initiative),
      chance: () => chanceOfSuccess(oddsOfTest(sizesOf(initiative), opposition)),
      player,
      secret: hidden,
    }))
  if (opposition.dice.length === 0) return rolls
  const who = phrase('usagi.difficulty')
  const cup = cupOfHand(opposition.dice.map((sides) => ({ source: who, sides })))
  return [...rolls, { key: DIFFICULTY, who, label, cup, secret: true }]
}

export function rollInitiative(state: State, key: string, rolled: Rolled): Step<State> {
  const asked = askedRoll(initiativeRolls(state), key)
  const before = state.initiative ?? refuse('play.notAsked')
  if (key === DIFFICULTY) {
    // The lowest die matters too, so every one is needed.
    const against = rolled.dice.length > 0 ? rolled.dice : [rolled.total]
    checkFaces(oppositionOf(state).dice, against)
    const events = [rollEvent(asked, { ...rolled, kept: against.length })]
    return { state: { ...state, initiative: { ...before, against } }, events }
  }
  const { id, initiative: hand } = inFight(state, key.slice(0, -SUFFIX.length))
  const total = bestDie(hand, rolled)
  const initiative = { ...before, best: { ...before.best, [id]: total } }
  return { state: { ...state, initiative }, events: [rollEvent(asked, { ...rolled, total })] }
}

/** US-5, once every die has fallen. The best die alone tells focus from reeling. */
export function initiativeStep(state: State): Step<State> | undefined {
  if (state.fighters.some((one) => fights(one) && bestOf(state, one) === undefined))
    return undefined
  const { dice, fixed } = oppositionOf(state)
  if (dice.length > 0) return undefined
  const events: EncounterEvent[] = []
  const fighters = state.fighters.map((fighter) => {
    const best = bestOf(state, fighter)
    if (best === undefined || !fights(fighter)) return fighter
    const result = resultOf([best], fixed)
    const { name } = fighter
    if (succeeds(result)) {
      if (!fighter.focused) events.push(told(phrase('usagi.told.focused', { name }), fighter))
      return { ...fighter, focused: true }
    }
    if (result !== 'overwhelmingFailure' && result !== 'botch') return fighter
    events.push(told(phrase('usagi.told.reels', { name }), fighter))
    return { ...fighter, reeling: true }
  })
  return { state: { ...state, fighters, initiative: null }, events }
}
