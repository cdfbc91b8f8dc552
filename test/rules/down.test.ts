import { expect, test } from 'vitest'
import { seededDice } from '../../electron/rules/dice/dice'
import { resolver as duel } from '../../electron/rules/duel/duelResolver'
import { withSamurai } from '../../electron/rules/encounter/combatant'
import { resolver as skirmish } from '../../electron/rules/skirmish/skirmishResolver'
import { bushi, tableOf } from '../support/table'

const [DOWN, OUT] = [31, 35]
const pair = (ren) => [bushi('Aki', 'a'), withSamurai(bushi('Ren', 'b'), ren)]
const voidSpent = (resolver, { state }) => resolver.combatants(state)[1].samurai.voidSpent

const renActs = (ren) =>
  tableOf(skirmish, { combatants: pair(ren) }).roll({ 'Aki.initiative': 10, 'Ren.initiative': 20 })
const duelOf = (stakes, ren) => tableOf(duel, { combatants: pair(ren), stakes })
const focused = (stakes, ren, a, b) =>
  duelOf(stakes, ren).roll({ 'a.assessment': 15, 'b.assessment': 15, 'a.focus': a, 'b.focus': b })
const struckDown = (ren) => focused('death', ren, 25, 20).roll({ 'a.strike': 30, 'a.damage': DOWN })

test('CH-6: in a skirmish, a turn of action while Down costs one Void point, for no bonus', () => {
  const attack = renActs({ wounds: DOWN })
  expect(attack.asked()).toEqual({ attack: '4k2-40 vs 15' })
  expect(voidSpent(skirmish, attack.roll({ attack: 0 }))).toBe(1)
  const action = { type: 'simpleAction', who: 'Ren' }
  expect(voidSpent(skirmish, renActs({ wounds: DOWN }).play(action, action))).toBe(1)
  expect(voidSpent(skirmish, renActs({ wounds: DOWN - 1 }).roll({ attack: 0 }))).toBe(0)
})

test('CH-6: with no Void left, a fighter who is Down can only pass', () => {
  const drained = { wounds: DOWN, voidSpent: 2 }
  expect(() => renActs(drained).roll({ attack: 0 })).toThrow('play.tooHurt')
  expect(renActs(drained).play({ type: 'endTurn', who: 'Ren' }).view().turn.who).toBe('Aki')
})

test('CH-6: the last Void point cannot both pay for acting and help the roll', () => {
  const attack = renActs({ wounds: DOWN, voidSpent: 1 }).choose('attack', { void: true })
  expect(() => attack.roll({ attack: 0 })).toThrow('play.tooHurt')
  const answer = struckDown({ voidSpent: 1 }).choose('b.strike', { void: true })
  expect(() => answer.roll({ 'b.strike': 0 })).toThrow('dice.noVoidLeft')
})

test('the app spends no Void for a fighter who is Down', () => {
  const { state } = renActs({ wounds: DOWN })
  expect(skirmish.autoMove(state, seededDice(1))).toEqual({ type: 'endTurn', who: 'Ren' })
})

test('DU-4: a duellist who is Down strikes back for a Void point, and not without one', () => {
  const answer = struckDown({})
  expect(answer.asked()).toEqual({ 'b.strike': '6k3-38 vs 15' })
  expect(voidSpent(duel, answer.roll({ 'b.strike': 0 }))).toBe(1)
  const drained = struckDown({ voidSpent: 2 })
  expect(drained.asked()).toEqual({})
  expect(drained.view().phase).toBe('skirmish')
})

test('DU-4, DU-8: a duellist who is Out never strikes, first or in a kharmic strike', () => {
  const out = { wounds: OUT }
  expect(Object.keys(focused('firstBlood', out, 20, 30).asked())).toEqual(['a.strike'])
  expect(Object.keys(focused('firstBlood', out, 20, 20).asked())).toEqual(['a.strike'])
  expect(duelOf('firstBlood', out).view().odds.b).toBe(0)
})
