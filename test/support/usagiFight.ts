import { DEFAULT_HOUSE_RULES } from '../../electron/rules/houseRules'
import { resolver } from '../../electron/rules/usagi/usagiResolver'
import { unforced } from '../vectors/shapes'

export const hand = (...sizes) => sizes.map((sides) => ({ source: 'die', sides }))

/** A sword at d8 d6, a bow at d8 d4, a dodge at d6 d4. */
export const fighter = (id, faction, more = {}) => ({
  id,
  name: id,
  faction,
  weapons: [
    { name: 'Sword', missile: false, hand: hand(8, 6) },
    { name: 'Bow', missile: true, hand: hand(8, 4) },
  ],
  dodge: hand(6, 4),
  initiative: hand(6, 6),
  ...more,
})

/** Against the fixed 4 and 3 of these fights, the initiative that gives each state. */
export const INITIATIVE = { focused: '5', plain: '4', reeling: '2' }

/** A fight played with typed dice, forcing nothing. */
export function fightOf(fighters, setup = {}) {
  const given = resolver.Setup.parse({ fighters, difficulty: '4 3', ...setup })
  const fight = {
    state: resolver.start(given, DEFAULT_HOUSE_RULES).state,
    play(...moves) {
      for (const move of moves)
        fight.state = unforced(resolver.apply(fight.state, resolver.Move.parse(move)))
      return fight
    },
    rolls: () => resolver.prompt(fight.state).rolls,
    type(key, text) {
      const { cup } = fight.rolls().find((roll) => roll.key === key)
      return fight.play({ type: 'roll', key, rolled: cup.read(text) })
    },
    initiative(states = {}) {
      for (const { key, who } of fight.rolls()) fight.type(key, INITIATIVE[states[who] ?? 'plain'])
      return fight
    },
    answer: (defence, attack, against) =>
      fight.play({ type: 'defend', defence }).type('attack', attack).type('defence', against),
    view: () => resolver.view(fight.state),
    who: (id) => fight.state.fighters.find((one) => one.id === id),
  }
  return fight
}
