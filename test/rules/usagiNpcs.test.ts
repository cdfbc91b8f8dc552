import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededDice } from '../../electron/rules/dice/dice'
import { resolver } from '../../electron/rules/usagi/usagiResolver'
import { playRandomly } from '../support/playRandomly'
import { fighter } from '../support/usagiFight'

const member = fc.record({
  faction: fc.constantFrom('a', 'b', 'c'),
  player: fc.boolean(),
  hidden: fc.boolean(),
})

/** The fighter whose choice or dice a move is; nobody for the difficulty's dice. */
function ownerOf(state, move) {
  const [{ attacker, target } = {}] = state.exchanges
  const throwers = { attack: attacker, defence: target }
  const id = {
    roll: move.key && (throwers[move.key] ?? move.key.replace('.initiative', '')),
    attack: state.turn,
    standUp: state.turn,
    contest: state.turn,
    interrupt: move.who,
    defend: target,
    tie: move.retreats === 'defender' ? target : undefined,
  }[move.type]
  expect(id).toBeDefined()
  return state.fighters.find((one) => one.id === id)
}

test('the NPCs’ play never acts for a player, breaks no limit, and stops only for a player', async () => {
  const seen = new Set()
  await fc.assert(
    fc.property(fc.array(member, { maxLength: 4 }), fc.nat(), (others, seed) => {
      const fighters = [{ faction: 'a', player: true }, { faction: 'b' }, ...others].map(
        (one, place) => fighter(`f${place}`, one.faction, one),
      )
      const dice = seededDice(seed, 1)
      const check = (state) => {
        const { rolls, actions, actor } = resolver.prompt(state)
        const isPlayer = (id) => fighters.some((one) => one.id === id && one.player)
        const theirs = rolls.length > 0 ? rolls.some(({ player }) => !player) : !isPlayer(actor)
        const [asked, later] = [true, false].map((first) => resolver.npcMove(state, dice, first))
        expect(asked !== undefined).toBe(theirs && !state.ending)
        expect(resolver.view(state).awaitsNpc).toBe(asked !== undefined)
        if (!asked) return
        seen.add(asked.type)
        expect(ownerOf(state, asked)?.player).not.toBe(true)
        expect(resolver.apply(state, asked).limits ?? []).toEqual([])
        const couldCutIn = actions.some(({ move }) => isPlayer(move.who))
        expect(later === undefined).toBe(couldCutIn && resolver.view(state).stage === 'defence')
      }
      const factions = [{ id: 'a' }, { id: 'b' }, { id: 'c' }]
      playRandomly(resolver, { fighters, factions, unsteady: true }, seed, { check })
    }),
    { seed: 11, numRuns: 30 },
  )
  expect([...seen].sort().join(' ')).toBe('attack contest defend interrupt roll standUp tie')
})
