import { carriedBack, combatantOf, type Combatant } from '../encounter/combatant'
import type { InnerEndedMove } from '../encounter/moves'
import { sheetChanges } from '../encounter/outcome'
import type { InnerOffer } from '../encounter/prompt'
import type { Step } from '../encounter/resolver'
import { phrase } from '../phrase'
import { refuse } from '../refusal'
import { facesShadowlands } from './command'
import { conclude, deedName, helpersOf, leaderFor } from './deeds'
import type { DeedResult, Fighter, State } from './state'

const LARGEST_MODIFIER = 1000

/** MB-6: lost footing follows a character into the fight. */
function entering({ id, side, samurai, characterId, player, hidden, slip }: Fighter): Combatant {
  const flat = -Math.min(slip ?? 0, LARGEST_MODIFIER)
  const slipping = {
    source: phrase('massBattle.term.slip'),
    modifiers: [{ target: 'rolls' as const, flat }],
  }
  const effects = slip ? [...samurai.effects, slipping] : samurai.effects
  return combatantOf(id, side, { ...samurai, effects }, { characterId, player, hidden })
}

/** MB-5, MB-10, MB-11. Iaijutsu is for one samurai against another. */
export function fightsOf(state: State, leader: Fighter): InnerOffer[] {
  const { lot } = leader
  const isDuel = lot?.cell.event === 'duel'
  if (!isDuel && lot?.deed?.opportunity?.roll !== null) return []

  const combatants = [leader, ...helpersOf(state, leader)].map(entering)
  const formal = isDuel && combatants.length === 1 && !facesShadowlands(state, leader.side)
  return [...(formal ? ['duel'] : []), 'skirmish', 'effort'].map((kind) => ({
    key: `${kind}.${leader.id}`,
    kind,
    label: phrase(`massBattle.fight.${kind}`, {
      name: leader.samurai.name,
      deed: deedName(state, leader),
    }),
    setup: kind === 'duel' ? { combatants, stakes: 'death' } : { combatants },
    ready: false,
  }))
}

export function fightEnded(state: State, { key, outcome }: InnerEndedMove): Step<State> {
  const leader = leaderFor(state, key.slice(key.indexOf('.') + 1))
  if (!fightsOf(state, leader).some((offer) => offer.key === key)) refuse('play.outOfTurn')

  // What the battle's own combatants bring back must not reach their sheets twice.
  const carried = outcome.combatants
    .filter(({ id }) => state.combatants.some((one) => one.id === id))
    .flatMap(sheetChanges)
  const others = outcome.changes.filter(
    ({ kind, target }) => !carried.some((line) => line.kind === kind && line.target === target),
  )
  const after = {
    ...state,
    combatants: carriedBack(state.combatants, outcome.combatants),
    innerChanges: [...state.innerChanges, ...others],
  }
  const side = outcome.combatants.find(({ id }) => id === leader.id)?.side ?? leader.side
  const decided: DeedResult = outcome.winner === side ? 'won' : 'lost'
  return conclude(after, leader, helpersOf(state, leader), {
    result: outcome.winner === null ? 'drawn' : decided,
  })
}
