import { announced } from '../../../electron/rules/dice/dice'
import { resolver } from '../../../electron/rules/duel/duelResolver'
import { combatantOf } from '../../../electron/rules/encounter/combatant'
import { DEFAULT_HOUSE_RULES } from '../../../electron/rules/houseRules'
import { askedText, samuraiFrom, unforced } from '../shapes'

function begin({ a, b, to }) {
  const combatants = [combatantOf('a', 'a', samuraiFrom(a)), combatantOf('b', 'b', samuraiFrom(b))]
  return unforced(
    resolver.start(resolver.Setup.parse({ combatants, stakes: to }), DEFAULT_HOUSE_RULES),
  )
}

export default {
  'duel.odds': ({ a, b }) => resolver.view(begin({ a, b, to: 'firstBlood' })).odds,
  'duel.play': (input) => {
    const asked = {}
    let state = begin(input)
    for (let roll; (roll = resolver.prompt(state).rolls[0]);) {
      asked[roll.key] = askedText(roll)
      const move = { type: 'roll', key: roll.key, rolled: announced(input.totals[roll.key] ?? 0) }
      state = unforced(resolver.apply(state, resolver.Move.parse(move)))
    }
    const { ending, phase, duellists } = resolver.view(state)
    return {
      asked,
      result: ending?.winner ?? ending?.kind ?? phase,
      wounds: { a: duellists.a.track.wounds, b: duellists.b.track.wounds },
    }
  },
}
