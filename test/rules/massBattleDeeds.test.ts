import { expect, test } from 'vitest'
import { SKILLS } from '../../electron/rules/character/skills'
import { seededDice } from '../../electron/rules/dice/dice'
import { wounded } from '../../electron/rules/encounter/combatant'
import { sheetChanges } from '../../electron/rules/encounter/outcome'
import { playOut } from '../../electron/rules/encounter/playOut'
import { resolverFor } from '../../electron/rules/encounter/resolvers'
import { SHIPPED_OPPORTUNITIES } from '../../electron/rules/massBattle/shippedOpportunities'
import { battle, soldier, tableOf } from '../support/massBattle'

const archer = (name, characterId) =>
  soldier(name, { skills: { kyujutsu: 3 } }, 'a', { characterId })
const opportunities = [
  {
    name: 'A long shot',
    roll: { skill: 'kyujutsu', tn: 30 },
    glory: 5,
    honor: 2,
    enemy: -5,
    ownOnFailure: -1,
  },
  { name: 'A fight' },
]
const facing = (event) =>
  battle({
    combatants: [archer('Aki', 1), archer('Bun', 2)],
    table: tableOf({ event }),
    opportunities,
  })
    .generals(9, 9)
    .roll({ 'battle.Aki': 5, 'battle.Bun': 5 })
const changes = (game) =>
  game
    .send({ type: 'end' })
    .outcome()
    .changes.map(({ kind, detail, target, amount }) => [detail ?? kind, target, amount])

test('MB-10: a duel played inside brings its wounds back once, with those of the opponent', () => {
  const game = facing('duel')
  const { key, setup, ready } = game.prompt().inner[0]
  expect([key, setup.stakes, ready]).toEqual(['duel.Aki', 'death', false])
  const combatants = [
    wounded(setup.combatants[0], 7),
    wounded(soldier('Goro', {}, 'b', { characterId: 9 }), 20),
  ]
  const outcome = {
    summary: { key: 'play.over' },
    winner: 'a',
    sides: [],
    rounds: 3,
    fates: [],
    combatants,
    changes: combatants.flatMap(sheetChanges),
  }
  expect(game.send({ type: 'innerEnded', key, outcome }).fighter('Aki').deed.result).toBe('won')
  expect(() => game.send({ type: 'innerEnded', key, outcome })).toThrow('noDeed')
  expect(changes(game)).toEqual([
    ['wounds', 1, 7],
    ['wounds', 9, 20],
  ])
})

test('MB-11: the shipped list has fourteen opportunities or more, with real skills', () => {
  expect(SHIPPED_OPPORTUNITIES.length).toBeGreaterThanOrEqual(14)
  expect(SHIPPED_OPPORTUNITIES.filter(({ roll }) => roll && !SKILLS.has(roll.skill))).toEqual([])
})

test('MB-11: a drawn opportunity asks its roll, and moves the next roll of a general alone', () => {
  const game = facing('heroic').send({ type: 'draw', who: 'Aki' }).roll({ 'draw.Aki': 1 })
  expect(game.asked()).toEqual({ 'heroic.Aki': '5k2 vs 30' })
  game.send({ type: 'pick', who: 'Bun', index: 0 }).roll({ 'heroic.Aki': 30, 'heroic.Bun': 29 })
  expect(game.next().asked()).toEqual({ 'general.a': '6k3-1', 'general.b': '6k3-5' })
  game.generals(9, 9).roll({ 'battle.Aki': 5, 'battle.Bun': 5 })
  expect(game.next().asked()).toEqual({ 'general.a': '6k3', 'general.b': '6k3' })
  expect(changes(game)).toEqual([
    ['glory', 1, 5],
    ['honor', 1, 2],
  ])
})

test('MB-11: an opportunity with no roll is offered as a fight', () => {
  const game = facing('heroic').send({ type: 'pick', who: 'Aki', index: 1 })
  expect(game.prompt().inner.map(({ key }) => key)).toEqual(['skirmish.Aki', 'effort.Aki'])
})

test('MB-12: a helper adds a rank and shares the reward, which the GM can split anew', () => {
  const game = facing('heroic')
    .send({ type: 'join', who: 'Bun', leader: 'Aki' })
    .send({ type: 'pick', who: 'Aki', index: 0 })
  expect(game.asked()).toEqual({ 'heroic.Aki': '5k2+3 vs 30' })
  expect(
    game
      .roll({ 'heroic.Aki': 30 })
      .view()
      .fighters.map(({ glory, honor }) => [glory, honor]),
  ).toEqual([
    [3, 1],
    [2, 1],
  ])
  const shares = [
    { who: 'Aki', glory: 0, honor: 2 },
    { who: 'Bun', glory: 5, honor: 0 },
  ]
  expect(game.send({ type: 'split', who: 'Aki', shares }).limits).toEqual([])
  expect(changes(game)).toEqual([
    ['honor', 1, 2],
    ['glory', 2, 5],
  ])
})

test.each(['duel', 'skirmish', 'effort'])(
  'MB-10: a fight of kind %s is played by its own resolver',
  (kind) => {
    const game = facing('duel')
    const { key, setup } = game.prompt().inner.find((offer) => offer.kind === kind)
    const inner = resolverFor(kind)
    const combatants = [
      ...setup.combatants,
      soldier('Goro', { skills: { kenjutsu: 4, iaijutsu: 4 } }, 'b'),
    ]
    const { state } = inner.start(inner.Setup.parse({ ...setup, combatants }), game.state.house)
    const { outcome } = playOut(inner, state, seededDice(3))
    const { deed, track } = game.send({ type: 'innerEnded', key, outcome }).fighter('Aki')
    expect([outcome.winner, deed.result]).toEqual(['b', 'lost'])
    expect(track.wounds).toBe(outcome.fates.find(({ id }) => id === 'Aki').harm)
  },
)
