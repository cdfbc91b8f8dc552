import { resolver } from '../../../electron/rules/court/courtResolver'
import { announced } from '../../../electron/rules/dice/dice'
import { combatantOf } from '../../../electron/rules/encounter/combatant'
import { DEFAULT_HOUSE_RULES } from '../../../electron/rules/houseRules'
import { askedText, samuraiFrom, unforced } from '../shapes'

function play({ characters = [], turnsToWin, tn, turns = [], totals = {} }) {
  const combatants = characters.map((one) => combatantOf(one.name, one.side, samuraiFrom(one)))
  let state = unforced(
    resolver.start(resolver.Setup.parse({ combatants, turnsToWin, tn }), DEFAULT_HOUSE_RULES),
  )
  const send = (move) => (state = unforced(resolver.apply(state, resolver.Move.parse(move))))
  const asked = {}

  for (const [index, { involvement = {}, raises = {} }] of turns.entries()) {
    while (!resolver.outcome(state) && state.turns.length === index) {
      const [{ key, who, options }] = resolver.prompt(state).rolls
      const chosen = { involvement: involvement[who], raises: raises[who] }
      for (const { key: option } of options.filter((one) => chosen[one.key] !== undefined)) {
        send({ type: 'option', key, option, value: chosen[option] })
      }
      const name = `${index + 1}.${key}`
      asked[name] = askedText(resolver.prompt(state).rolls[0])
      send({ type: 'roll', key, rolled: announced(totals[name] ?? 0) })
    }
  }

  const { speakers, turns: played, end } = resolver.view(state)
  const byName = (valueOf) => Object.fromEntries(speakers.map((one) => [one.name, valueOf(one)]))
  return {
    asked,
    turns: played.map(({ attacker, winner }) => ({ attacker, winner })),
    winner: end?.winner ?? null,
    willLeft: byName(({ will }) => will.left),
    glory: byName(({ glory }) => glory ?? 0),
  }
}

export default { 'court.play': play }
