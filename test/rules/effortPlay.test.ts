import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { resolver } from '../../electron/rules/effort/effortResolver'
import { combatantOf } from '../../electron/rules/encounter/combatant'
import { playRandomly } from '../support/playRandomly'
import { samuraiFrom } from '../vectors/shapes'

const rank = fc.integer({ min: 1, max: 4 })
const skill = fc.integer({ min: 0, max: 5 })
const character = fc.record({
  traits: fc.record({ reflexes: rank, agility: rank, strength: rank, void: rank }),
  skills: fc.record({ kenjutsu: skill, spears: skill, kyujutsu: skill, combat: skill }),
  weapon: fc.constantFrom('katana', 'yari', 'tanto', 'yumi', 'bare_hands'),
  armor: fc.constantFrom(undefined, 'light_armor', 'heavy_armor'),
  wounds: fc.constantFrom(0, 0, 15, 30),
})

function moves(state, pick) {
  const [who, target] = [pick(state.fighters).id, pick(state.fighters).id]
  const stepIn = (step) => ({ type: 'stepIn', step, reason: '' })
  const joiner = combatantOf('joiner', pick(['a', 'b']), samuraiFrom())
  const intent = pick([
    { kind: 'attack' },
    { kind: 'attack' },
    { kind: 'hold' },
    { kind: 'roll', skill: 'athletics', trait: 'agility', tn: 10 },
  ])
  return [
    { type: 'engage', who, target, engaged: pick([true, false]) },
    { type: 'ignore', who, target, ignored: pick([true, false]) },
    { type: 'distance', who, target, slightReach: true },
    { type: 'stareDown', who, target, attitude: pick(['joins', 'detached']) },
    { type: 'disadvantages', who, disadvantages: pick([[], [{ cause: 'space', count: 2 }]]) },
    { type: 'intent', who, intent },
    { type: 'draw', who, weapon: null },
    { type: 'fightOn', who },
    stepIn(
      pick([
        { kind: 'add', combatant: joiner },
        { kind: 'remove', who },
      ]),
    ),
    stepIn({ kind: 'wound', who, amount: pick([-5, 12]) }),
  ]
}

function check(state) {
  if (resolver.outcome(state)) return
  const { rolls, actions } = resolver.prompt(state)
  expect(actions.filter(({ primary }) => primary)).toHaveLength(rolls.length > 0 ? 0 : 1)
  for (const { samurai } of state.fighters) {
    expect(samurai.voidSpent).toBeLessThanOrEqual(samurai.traits.void)
  }
}

test('any fight ends, always has something to press, and spends no Void that is not there', async () => {
  const characters = fc.array(character, { minLength: 2, maxLength: 5 })
  await fc.assert(
    fc.property(characters, fc.nat(), (all, seed) => {
      const combatants = all.map((one, index) =>
        combatantOf(`f${index}`, index % 2 ? 'b' : 'a', samuraiFrom(one), { player: index === 0 }),
      )
      const setup = { combatants, centerBonus: ['f0'] }
      const { outcome } = playRandomly(resolver, setup, seed, { moves, check })
      expect(outcome.fates.length).toBeGreaterThanOrEqual(all.length)
    }),
    { numRuns: 20 },
  )
}, 60_000)
