import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededDice } from '../../electron/rules/dice/dice'
import { resolver } from '../../electron/rules/duel/duelResolver'
import { resolver as skirmish } from '../../electron/rules/skirmish/skirmishResolver'
import { playRandomly } from '../support/playRandomly'
import { bushi, tableOf } from '../support/table'

const combatants = [bushi('Aki', 'a', {}, { player: true, characterId: 1 }), bushi('Ren', 'b')]
const duel = (stakes, house) => tableOf(resolver, { combatants, stakes }, house)
const assessed = (stakes, house) =>
  duel(stakes, house).roll({ 'a.assessment': 15, 'b.assessment': 15 })
const aFirst = (stakes, house) => assessed(stakes, house).roll({ 'a.focus': 30, 'b.focus': 20 })

test('DU-1: each raise reveals one more fact, and players see only what their own duellist learns', () => {
  const table = duel()
    .choose('a.assessment', { raises: 1 })
    .roll({ 'a.assessment': 20, 'b.assessment': 15 })
  const learn = (side, fact) => table.play({ type: 'learn', side, fact })
  learn('a', 'void')
  learn('a', 'iaijutsu')
  learn('b', 'wounds')
  expect(() => learn('a', 'wounds')).toThrow('duel.cannotLearn')
  const shown = resolver.publicView(table.state).duellists
  expect(shown.map(({ learned }) => learned.map(({ value }) => value))).toEqual([[2, 3], []])
})

test('DU-1: a duellist concedes after the assessment, not before', () => {
  expect(() => duel().play({ type: 'concede', side: 'a' })).toThrow('duel.notTimeToConcede')
  expect(assessed().play({ type: 'concede', side: 'a' }).outcome().winner).toBe('b')
})

test('DU-2, DU-3, DU-5: free raises and the Center bonus can go on damage', () => {
  const table = aFirst()
  expect(table.asked()).toEqual({ 'a.strike': '6k3+2 vs 10' })
  table.choose('a.strike', { freeOnDamage: 1, centerOnDamage: true })
  expect(table.asked()).toEqual({ 'a.strike': '5k2 vs 15' })
  expect(table.roll({ 'a.strike': 15 }).asked()).toEqual({ 'a.damage': '7k3+2' })
})

test('DU-4: without the second strike, a miss at first blood is a draw', () => {
  expect(aFirst().roll({ 'a.strike': 1 }).asked()).toHaveProperty(['b.strike'])
  expect(
    aFirst('firstBlood', { secondStrike: false }).roll({ 'a.strike': 1 }).outcome().winner,
  ).toBeNull()
})

test('DU-4, DU-5: the skirmish that follows has the wounds and the Center bonus, and decides the duel', () => {
  const totals = { 'a.strike': 30, 'a.damage': 12, 'b.strike': 1 }
  const table = aFirst('death').roll(totals)
  const inner = tableOf(skirmish, resolver.prompt(table.state).inner[0].setup)
  expect(inner.roll({ 'Aki.initiative': 5, 'Ren.initiative': 9 }).asked()).toEqual({
    attack: '5k3-1 vs 15',
  })
  const move = resolver.autoMove(table.state, seededDice(1))
  const { winner, fates } = table.play(move).outcome()
  expect(winner).toBe(move.outcome.winner)
  expect(fates).toEqual(move.outcome.fates)
  const efforts = aFirst('death', { combatReplacesDefense: true }).roll(totals)
  expect(resolver.prompt(efforts.state).inner[0].kind).toBe('effort')
})

test('DU-8: the odds follow what has been rolled', () => {
  expect(assessed().roll({ 'a.focus': 20, 'b.focus': 24 }).view().odds.kharmic).toBe(1)
  const { a, b, draw } = aFirst().roll({ 'a.strike': 1 }).view().odds
  expect(a).toBe(0)
  expect(b + draw).toBeCloseTo(1, 9)
})

test('any duel ends, with no Void overspent', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom('firstBlood', 'death'), (seed, stakes) => {
      const { outcome } = playRandomly(resolver, { combatants, stakes }, seed)
      for (const { samurai } of outcome.combatants) expect(samurai.voidSpent).toBeLessThanOrEqual(2)
    }),
    { numRuns: 25 },
  )
})
