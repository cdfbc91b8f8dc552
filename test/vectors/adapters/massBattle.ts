import { announced } from '../../../electron/rules/dice/dice'
import { combatantOf, SIDES } from '../../../electron/rules/encounter/combatant'
import { DEFAULT_HOUSE_RULES } from '../../../electron/rules/houseRules'
import { resolver } from '../../../electron/rules/massBattle/massBattleResolver'
import { isStanding } from '../../../electron/rules/massBattle/profile'
import { askedText, samuraiFrom, unforced } from '../shapes'

const byName = (list, valueOf) => Object.fromEntries(list.map((one) => [one.name, valueOf(one)]))

function setupOf({ armies, characters = [], turns, night, seaTn }) {
  const armyOf = (side) => {
    const { troops, knowsEnemy = false, freeRaises, shadowlands, otherModifiers = 0 } = armies[side]
    const modifiers = [{ cause: 'other', amount: otherModifiers }]
    return { generalId: side, troops, knowsEnemy, freeRaises, shadowlands, modifiers }
  }
  return resolver.Setup.parse({
    armies: { a: armyOf('a'), b: armyOf('b') },
    combatants: [
      ...SIDES.map((side) => combatantOf(side, side, samuraiFrom(armies[side].general))),
      ...characters.map((one) => combatantOf(one.name, one.side, samuraiFrom(one))),
    ],
    posts: byName(characters, ({ name, protects }) => ({
      engagement: turns[0].engagement?.[name],
      protects,
    })),
    turns: turns.length,
    night,
    seaTn,
  })
}

function play(input) {
  let state = unforced(resolver.start(setupOf(input), DEFAULT_HOUSE_RULES))
  const send = (move) => (state = unforced(resolver.apply(state, resolver.Move.parse(move))))
  const asked = {}

  for (const { engagement: declared = {} } of input.turns) {
    for (const { id } of state.combatants.filter(isStanding)) {
      if (id in declared) send({ type: 'engage', who: id, engagement: declared[id] })
    }
    for (let roll; (roll = resolver.prompt(state).rolls[0]);) {
      const key = `${state.turn}.${roll.key}`
      asked[key] = askedText(roll)
      send({ type: 'roll', key: roll.key, rolled: announced(input.totals?.[key] ?? 0) })
    }
    send(resolver.prompt(state).actions.find(({ primary }) => primary).move)
  }

  const { tides, fighters } = resolver.view(state)
  const characters = fighters.filter(({ isGeneral }) => !isGeneral)
  return {
    asked,
    tides: tides.map(({ tide }) => tide),
    wounds: byName(characters, ({ track }) => track.wounds),
    glory: byName(characters, ({ glory }) => glory),
  }
}

export default { 'massBattle.play': play }
