import { announced } from '../../electron/rules/dice/dice'
import { combatantOf } from '../../electron/rules/encounter/combatant'
import { DEFAULT_HOUSE_RULES } from '../../electron/rules/houseRules'
import { resolver } from '../../electron/rules/massBattle/massBattleResolver'
import { askedText, samuraiFrom } from '../vectors/shapes'

/** Rings of 2, no skill and light armour unless told: a battle roll of 1k1+2, and 1 off wounds. */
export const soldier = (name, character = {}, side = 'a', more = {}) =>
  combatantOf(name, side, samuraiFrom({ name, armor: 'light_armor', ...character }), more)

export function battle(setup = {}, house = {}) {
  const first = resolver.start(resolver.Setup.parse(setup), { ...DEFAULT_HOUSE_RULES, ...house })
  const game = {
    state: first.state,
    limits: first.limits.map(({ key }) => key),
    send(move) {
      const step = resolver.apply(game.state, resolver.Move.parse(move))
      game.state = step.state
      game.limits = (step.limits ?? []).map(({ key }) => key)
      return game
    },
    roll(totals) {
      for (const [key, total] of Object.entries(totals))
        game.send({ type: 'roll', key, rolled: announced(total) })
      return game
    },
    generals: (a, b) => game.roll({ 'general.a': a, 'general.b': b }),
    next: () => game.send({ type: 'nextTurn' }),
    prompt: () => resolver.prompt(game.state),
    asked: () => Object.fromEntries(game.prompt().rolls.map((roll) => [roll.key, askedText(roll)])),
    view: () => resolver.view(game.state),
    fighter: (id) => game.view().fighters.find((one) => one.id === id),
    outcome: () => resolver.outcome(game.state),
  }
  return game
}

/** A table whose every cell is the same. */
export const tableOf = (cell) => [
  { upTo: 3, columns: Array(6).fill({ woundDice: 0, glory: 0, event: null, ...cell }) },
]
