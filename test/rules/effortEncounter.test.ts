import { expect, test } from 'vitest'
import { seededDice } from '../../electron/rules/dice/dice'
import { resolver } from '../../electron/rules/effort/effortResolver'
import { playOut } from '../../electron/rules/encounter/playOut'
import { bushi, fightOf } from '../support/effortFight'

const A_FIRST = { 'a.initiative': 20, 'b.initiative': 10 }
const pairs = (fight) => fight.view().pairs.map(({ between }) => between.join('-'))

test('an empty set-up is stored, but does not start', () => {
  expect(() => fightOf({})).toThrow('play.emptySide')
})

test('fighters pair off evenly, three on one at most, and the idle step in next round', () => {
  expect(pairs(fightOf({ a: {}, a2: {}, b: {}, b2: {}, b3: {} }))).toEqual(['a-b', 'a2-b2', 'b3-a'])
  const fight = fightOf({ a: {}, b: {}, b2: {}, b3: {}, b4: {} })
  expect(pairs(fight)).toEqual(['a-b', 'b2-a', 'b3-a'])
  fight.roll({ ...A_FIRST, 'b2.initiative': 1, 'b3.initiative': 1, 'b4.initiative': 1 })
  fight.roll({ 'a.hit.b': 20, 'a.damage.b': 50 })
  while (fight.state.round === 1) fight.play({ type: 'next' })
  expect(pairs(fight)).toEqual(['b2-a', 'b3-a', 'b4-a'])
})

test('someone who joins at 25 among 30, 20 and 10 goes second, and the turn stays', () => {
  const fight = fightOf({ a: {}, b: {}, b2: {} })
  fight.roll({ 'a.initiative': 30, 'b.initiative': 20, 'b2.initiative': 10 })
  fight.play({ type: 'next' })
  fight.stepIn({ kind: 'add', combatant: bushi('a2') })
  fight.roll({ 'a2.initiative': 25 })
  expect(fight.view()).toMatchObject({ order: ['a', 'a2', 'b', 'b2'], turn: 'b' })
})

test('DU-5: the Center bonus serves one roll of the first round', () => {
  const fight = fightOf({ a: {}, b: {} }, { centerBonus: ['a', 'b'] })
  fight.option('a.initiative', 'center', 'initiative')
  expect(fight.asked()).toEqual({ 'a.initiative': '7k4+2', 'b.initiative': '6k3' })
  fight.roll(A_FIRST)
  expect(fight.asked()).toEqual({ 'a.hit.b': '6k3 vs 15' })
  fight.roll({ 'a.hit.b': 3 })
  expect(fight.asked()).toEqual({ 'b.hit.a': '7k4+2 vs 15' })
  fight.option('b.hit.a', 'center', 'damage')
  fight.roll({ 'b.hit.a': 3 })
  expect(fight.of('b').center).toBeNull()
})

test('an empty-handed caster rolls initiative with Combat, and casts less disadvantages alone', () => {
  const samurai = {
    gear: [],
    casterRank: 2,
    spells: [{ name: 'Spark', element: 'fire', mastery: 1 }],
  }
  const fight = fightOf(
    { a: { samurai, wounds: 15, combatant: { characterId: 1 } }, b: {} },
    { engagements: [], extras: { a: { intent: { kind: 'cast', spell: 0 } } } },
  )
  expect(fight.asked()['a.initiative']).toBe('5k3')
  fight.roll(A_FIRST)
  expect(fight.asked()).toEqual({ 'a.deed': '3k2 vs 10' })
  fight.roll({ 'a.deed': 12 })
  fight.play({ type: 'end' })
  expect(fight.outcome().changes).toMatchObject([{ kind: 'slotsUsed', detail: 'fire', amount: 1 }])
})

test('an archer shoots without engaging', () => {
  const fight = fightOf({ a: {}, a2: { weapon: 'yumi' }, b: {} })
  expect(pairs(fight)).toEqual(['a-b'])
  fight.roll({ ...A_FIRST, 'a2.initiative': 30 })
  expect(fight.asked()).toEqual({ 'a2.hit.b': '6k3 vs 15' })
})

test('results hold this fight’s wounds, even of someone who left, and nothing follows the end', () => {
  const fight = fightOf({ a: {}, b: { wounds: 12, combatant: { characterId: 7 } } })
  fight.roll({ ...A_FIRST, 'a.hit.b': 20, 'a.damage.b': 5 })
  fight.stepIn({ kind: 'remove', who: 'b' })
  expect(fight.outcome()).toMatchObject({
    winner: 'a',
    changes: [{ kind: 'wounds', target: 7, amount: 5 }],
  })
  expect(() => fight.play({ type: 'next' })).toThrow('play.over')
})

test('players see nothing of someone hidden, and no number of an NPC', () => {
  const fight = fightOf({
    a: { combatant: { player: true } },
    b: {},
    bNinja: { combatant: { hidden: true } },
  })
  fight.roll({ ...A_FIRST, 'bNinja.initiative': 30 })
  const seen = resolver.publicView(fight.state)
  expect(JSON.stringify(seen)).not.toContain('Ninja')
  expect(seen.fighters.map(({ numbers }) => numbers?.tn)).toEqual([15, undefined])
  expect(fight.prompt().secret).toBe(true)
  fight.roll({ 'bNinja.hit.a': 30 })
  expect(fight.events.map(({ secret }) => secret)).toEqual([true])
})

test('two fighters who cannot strike come to a draw', () => {
  const blind = { disadvantages: [{ cause: 'other', count: 9 }] }
  const { state } = fightOf({ a: {}, b: {} }, { extras: { a: blind, b: blind } })
  expect(playOut(resolver, state, seededDice(1)).outcome).toMatchObject({
    winner: null,
    rounds: 21,
  })
})
