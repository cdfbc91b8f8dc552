import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withSamurai } from '../../electron/rules/encounter/combatant'
import { tableWeapon } from '../../electron/rules/equipment/tables'
import { resolver } from '../../electron/rules/skirmish/skirmishResolver'
import { CONDITIONS } from '../../electron/rules/skirmish/state'
import { playRandomly } from '../support/playRandomly'
import { bushi, tableOf } from '../support/table'

const aki = withSamurai(
  bushi('Aki', 'a', { traits: { void: 5 } }, { player: true, characterId: 1 }),
  {
    casterRank: 1,
    spells: [{ name: 'Ember', element: 'fire', mastery: 1 }],
  },
)
const combatants = [aki, bushi('Ren', 'b'), bushi('Sho', 'b')]
const fight = (more) =>
  tableOf(resolver, { combatants, ...more }).roll({
    'Aki.initiative': 30,
    'Ren.initiative': 20,
    'Sho.initiative': 10,
  })
const pass = (who) => ({ type: 'endTurn', who })
const seen = (table, who) => table.view().fighters.find(({ id }) => id === who)
const stepIn = (step) => ({ type: 'stepIn', step, reason: '' })

test('SK-1: a fighter who joins at 25 among 30, 20 and 10 goes second, and the turn stays', () => {
  const table = fight().play(pass('Aki'), stepIn({ kind: 'add', combatant: bushi('Jun', 'a') }))
  const { fighters, turn } = table.roll({ 'Jun.initiative': 25 }).view()
  expect(fighters.map(({ id }) => id)).toEqual(['Aki', 'Jun', 'Ren', 'Sho'])
  expect(turn.who).toBe('Ren')
})

test('SK-1: only a fighter who delayed acts out of order', () => {
  expect(() => fight().play(pass('Ren'))).toThrow('play.notTheirTurn')
  const table = fight().play({ type: 'delay', who: 'Aki' }, pass('Ren'), {
    type: 'actNow',
    who: 'Aki',
  })
  expect(table.play(pass('Aki')).view().turn.who).toBe('Sho')
})

test('SK-2: Full Defense adds half its roll, rounded up', () => {
  const table = fight()
    .play({ type: 'stance', who: 'Aki', stance: 'fullDefense' })
    .roll({ defense: 13 })
  expect(table.asked()).toEqual({ attack: '4k2 vs 22' })
})

test('SK-2: Center pays the next round, and is not held twice', () => {
  const center = { type: 'stance', who: 'Aki', stance: 'center' }
  const table = fight().play(center, pass('Ren'), pass('Sho'))
  expect(table.asked()).toEqual({ attack: '5k3+5 vs 15' })
  expect(seen(table, 'Aki').initiative.total).toBe(40)
  expect(() => table.play(center)).toThrow('skirmish.centerTwice')
})

test('SK-4: disarming and knocking down each need a contest of Strength', () => {
  const table = fight().choose('attack', { disarm: true, knockdown: true })
  expect(table.asked()).toEqual({ attack: '4k2 vs 40' })
  expect(table.roll({ attack: 40 }).asked()).toEqual({ damage: '2k1' })
  const won = { 'Aki.strength': 9, 'Ren.strength': 8 }
  table.roll({ damage: 3 }).roll(won).roll(won)
  expect(seen(table, 'Ren')).toMatchObject({
    conditions: [{ id: 'prone' }],
    weapon: { en: expect.stringMatching(/hand/i) },
  })
})

test('SK-4: an extra attack comes once a turn', () => {
  const table = fight().choose('attack', { extraAttack: true }).roll({ attack: 40, damage: 1 })
  expect(table.view().turn.who).toBe('Aki')
  expect(() => table.choose('attack', { extraAttack: true }).roll({ attack: 40 })).toThrow(
    'skirmish.extraTwice',
  )
})

test('SK-4: a guard trades Armor TN with the ward', () => {
  const table = fight().play(pass('Aki'), { type: 'guard', who: 'Ren', ward: 'Sho' })
  expect([seen(table, 'Ren').armorTn.total, seen(table, 'Sho').armorTn.total]).toEqual([10, 25])
})

test('SK-6: Void softens the blow that would end the fight, once a round', () => {
  const table = fight().play(pass('Aki')).roll({ attack: 15, damage: 36 })
  table.play({ type: 'spendVoid', who: 'Aki', on: 'wounds' })
  expect(seen(table, 'Aki').track.wounds).toBe(26)
  expect(table.view().turn.who).toBe('Sho')
  expect(() => table.play({ type: 'spendVoid', who: 'Aki', on: 'armorTn' })).toThrow(
    'skirmish.voidTwice',
  )
})

test('SK-7: a stun costs a turn, then runs out', () => {
  const table = fight({ fighters: { Ren: { conditions: [{ id: 'stunned', rounds: 1 }] } } })
  expect(table.asked()).toEqual({ attack: '4k2 vs 5' })
  expect(table.play(pass('Aki')).asked()).toEqual({})
  expect(seen(table.play(pass('Ren')), 'Ren').conditions).toEqual([])
})

test('CH-13: a failed casting uses a slot', () => {
  const table = fight().play({ type: 'cast', who: 'Aki', spell: 0 })
  expect(table.asked()).toEqual({ casting: '3k2 vs 10' })
  const { changes } = table.roll({ casting: 4 }).play({ type: 'end' }).outcome()
  expect(changes).toMatchObject([{ kind: 'slotsUsed', detail: 'fire', amount: 1 }])
})

test('DU-7: the others fight on, and the strike waits for the slower duellist', () => {
  const table = fight().play({ type: 'challenge', who: 'Aki', foe: 'Sho', stakes: 'death' })
  table.roll({ 'a.assessment': 9, 'b.assessment': 9 }).play(pass('Ren'))
  table.roll({ 'a.focus': 25, 'b.focus': 20 }).play(pass('Ren'))
  expect(table.view()).toMatchObject({ round: 3, turn: { who: 'Ren' } })
  table.play(pass('Ren')).roll({ 'a.strike': 1, 'b.strike': 1 })
  expect(table.view()).toMatchObject({ round: 4, duels: [] })
  expect(seen(table, 'Sho').centerBonus).toBe(true)
})

test('DU-7: a duellist strikes with the weapon in hand', () => {
  const table = fight().choose('attack', { weapon: 'bare_hands' })
  table.play({ type: 'challenge', who: 'Aki', foe: 'Sho', stakes: 'firstBlood' })
  table.roll({ 'a.assessment': 9, 'b.assessment': 9 }).play(pass('Ren'))
  table.roll({ 'a.focus': 25, 'b.focus': 20 }).play(pass('Ren'), pass('Ren'))
  expect(table.roll({ 'a.strike': 20 }).asked()).toEqual({ 'a.damage': '2k1' })
})

test('one press plays an attack, and one more every NPC up to the next player', () => {
  const table = fight().play({ type: 'play', scope: 'attack', seed: 3, target: 'Sho' })
  expect([table.view().turn.who, seen(table, 'Aki').target]).toEqual(['Ren', 'Sho'])
  table.play(
    stepIn({ kind: 'addEffect', who: 'Aki', modifiers: [{ target: 'reduction', flat: 500 }] }),
  )
  expect(table.play({ type: 'play', scope: 'npcs', seed: 3 }).view()).toMatchObject({
    round: 2,
    turn: { who: 'Aki' },
  })
})

test('the players see nothing of someone hidden', () => {
  const table = fight().play(stepIn({ kind: 'hide', who: 'Sho', hidden: true }))
  expect(JSON.stringify(resolver.publicView(table.state))).not.toContain('Sho')
})

test('any skirmish ends, with no Void overspent', async () => {
  const moves = (state, pick) => {
    const { turn, fighters, plays } = resolver.view(state)
    const { id: who, voidUses } = pick(fighters)
    const offers = turn ? [...turn.guards, ...turn.spells, ...turn.challenges] : []
    return [
      ...[...offers, ...voidUses].map(({ move }) => move),
      { type: 'setCondition', who, condition: { id: pick(CONDITIONS), rounds: 2 } },
      { type: 'play', scope: pick(plays).scope, seed: state.round },
      stepIn(
        pick([
          { kind: 'remove', who },
          { kind: 'wound', who, amount: 20 },
        ]),
      ),
    ]
  }
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { outcome } = playRandomly(
        resolver,
        { combatants: [...combatants, bushi('Jun', 'a')] },
        seed,
        { moves },
      )
      for (const { samurai } of outcome.combatants)
        expect(samurai.voidSpent).toBeLessThanOrEqual(samurai.traits.void)
    }),
    { numRuns: 15 },
  )
})

const suffering = (who, ...ids) =>
  ids.map((id) => ({ type: 'setCondition', who, condition: { id } }))

test.each([
  [['blinded'], '3k1 vs 15'],
  [['dazed'], '1k1 vs 15'],
  [['fatigued'], '4k2-5 vs 15'],
  [['mounted'], '5k2 vs 15'],
  [['mounted', 'higher'], '5k2 vs 15'],
])('SK-7: an attack of 4k2 made while %s is %s', (ids, attack) => {
  expect(
    fight()
      .play(...suffering('Aki', ...ids))
      .asked(),
  ).toEqual({ attack })
})

test('SK-7: the blinded lose 3k3 at range, and their Armor TN is Reflexes + 5', () => {
  const archer = withSamurai(
    bushi('Aki', 'a', { traits: { reflexes: 4 }, skills: { kyujutsu: 3 } }),
    { gear: [tableWeapon('yumi')] },
  )
  const table = fight({ combatants: [archer, ...combatants.slice(1)] })
  expect(table.asked()).toEqual({ attack: '7k4 vs 15' })
  table.play(...suffering('Aki', 'blinded'), ...suffering('Ren', 'blinded'))
  expect(table.asked()).toEqual({ attack: '4k1 vs 7' })
})

test.each([
  ['dazed', ['attack', 'fullAttack', 'center']],
  ['fatigued', ['fullAttack']],
])('SK-7: being %s forbids the stances %s alone', (id, forbidden) => {
  const { stances } = fight()
    .play(...suffering('Aki', id))
    .view().turn
  const limited = stances.filter(({ limits }) => limits.length > 0)
  expect(limited.map(({ move }) => move.stance)).toEqual(forbidden)
})
