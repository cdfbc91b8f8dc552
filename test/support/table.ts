import { announced } from '../../electron/rules/dice/dice'
import { combatantOf } from '../../electron/rules/encounter/combatant'
import { DEFAULT_HOUSE_RULES } from '../../electron/rules/houseRules'
import { askedText, samuraiFrom, unforced } from '../vectors/shapes'

/** Iaijutsu 3 and Kenjutsu 2 with a katana: Armor TN 15, attack 4k2, Out from 35 wounds. */
export const bushi = (id, side, sheet = {}, more = {}) =>
  combatantOf(
    id,
    side,
    samuraiFrom({ name: id, skills: { iaijutsu: 3, kenjutsu: 2 }, ...sheet }),
    more,
  )

/** An encounter played with typed totals, forcing nothing. */
export function tableOf(resolver, setup, house = {}) {
  const table = {
    state: resolver.start(resolver.Setup.parse(setup), { ...DEFAULT_HOUSE_RULES, ...house }).state,
    play(...moves) {
      for (const move of moves)
        table.state = unforced(resolver.apply(table.state, resolver.Move.parse(move)))
      return table
    },
    roll: (totals) =>
      table.play(
        ...Object.entries(totals).map(([key, total]) => ({
          type: 'roll',
          key,
          rolled: announced(total),
        })),
      ),
    choose: (key, options) =>
      table.play(
        ...Object.entries(options).map(([option, value]) => ({
          type: 'option',
          key,
          option,
          value,
        })),
      ),
    asked: () =>
      Object.fromEntries(
        resolver.prompt(table.state).rolls.map((roll) => [roll.key, askedText(roll)]),
      ),
    view: () => resolver.view(table.state),
    outcome: () => resolver.outcome(table.state),
  }
  return table
}
