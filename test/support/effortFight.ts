import { announced } from '../../electron/rules/dice/dice'
import { resolver } from '../../electron/rules/effort/effortResolver'
import { combatantOf } from '../../electron/rules/encounter/combatant'
import { DEFAULT_HOUSE_RULES } from '../../electron/rules/houseRules'
import { askedText, samuraiFrom } from '../vectors/shapes'

/** Initiative and hit 6k3, damage 5k2, TN 15 with a katana; wound levels end at 10, 14 … 38. */
export const BUSHI = {
  traits: { reflexes: 3, agility: 3 },
  skills: { kenjutsu: 3, spears: 3, knives: 3, kyujutsu: 3, combat: 3 },
}

/** The first letter of an id is the side. */
export function bushi(id, { samurai, combatant, ...character } = {}) {
  const made = { ...samuraiFrom({ ...BUSHI, name: id, ...character }), ...samurai }
  return combatantOf(id, id[0], made, combatant)
}

/** A fight played move by move. `play` keeps a step only if it breaks no limit, and returns those. */
export function fightOf(characters, setup = {}) {
  const combatants = Object.entries(characters).map(([id, character]) => bushi(id, character))
  const first = resolver.start(resolver.Setup.parse({ combatants, ...setup }), DEFAULT_HOUSE_RULES)
  const fight = {
    state: first.state,
    events: first.events,
    play(move) {
      const { state, events, limits = [] } = resolver.apply(fight.state, resolver.Move.parse(move))
      if (limits.length === 0) Object.assign(fight, { state, events })
      return limits.map(({ key }) => key)
    },
    roll(totals) {
      for (const [key, total] of Object.entries(totals)) {
        fight.play({ type: 'roll', key, rolled: announced(total) })
      }
    },
    option: (key, option, value) => fight.play({ type: 'option', key, option, value }),
    stepIn: (step) => fight.play({ type: 'stepIn', step, reason: '' }),
    prompt: () => resolver.prompt(fight.state),
    asked: () =>
      Object.fromEntries(fight.prompt().rolls.map((roll) => [roll.key, askedText(roll)])),
    view: () => resolver.view(fight.state),
    of: (id) => fight.view().fighters.find((fighter) => fighter.id === id),
    outcome: () => resolver.outcome(fight.state),
  }
  return fight
}
