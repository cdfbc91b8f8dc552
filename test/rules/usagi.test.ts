import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { creationLimits, handOf, kitOf } from '../../electron/rules/usagi/character'
import { cupOfHand, SIZES, sizesOf } from '../../electron/rules/usagi/hand'
import { diceOfMarks } from '../../electron/rules/usagi/ladder'
import { parseOpposition } from '../../electron/rules/usagi/opposition'
import { oddsOfTest, resultOf, RESULTS } from '../../electron/rules/usagi/test'
import { resolver } from '../../electron/rules/usagi/usagiResolver'
import { playRandomly } from '../support/playRandomly'
import { fighter, fightOf, hand } from '../support/usagiFight'

const traits = { body: 8, speed: 6, mind: 6, will: 4, career: 6 }
const attack = (target) => ({ type: 'attack', target })
const defend = (defence) => ({ type: 'defend', defence })
const adjust = (who, changes) => ({ type: 'adjust', who, changes })
const interrupt = (who, target) => ({ type: 'interrupt', who, target })
const WAIT = { type: 'focus' }
const trio = (states, setup) =>
  fightOf([fighter('fox', 'a'), fighter('cat', 'b'), fighter('dog', 'b')], setup).initiative(states)
const pools = (fight) => fight.rolls().map(({ cup }) => cup.pool)

describe('characters and tests', () => {
  const sword = { id: 1, name: 'Sword', trait: 'body', use: 'melee', marks: 7, ofCareer: true }
  const animal = { traits, skills: [sword], ladder: 'slow' }

  test('US-1: creation takes one d8, one d4, thirteen marks and two gifts', () => {
    expect(creationLimits(traits, 13, 2)).toEqual([])
    expect(creationLimits({ ...traits, will: 6 }, 14, 3)).toHaveLength(3)
  })

  test('US-1: a career skill adds the Career die, once', () => {
    expect(sizesOf(handOf(animal, 'body', sword))).toEqual([8, 8, 6])
    expect(sizesOf(handOf(animal, 'career', sword))).toEqual([8, 6])
    expect(sizesOf(kitOf(animal).dodge)).toEqual([6])
  })

  test('US-2: the slow ladder stays at d12, and the published one starts another die', () => {
    expect(diceOfMarks(40, 'slow')).toEqual([12])
    expect(diceOfMarks(11, 'published')).toEqual([12, 12, 4])
    expect(() => diceOfMarks(-1, 'slow')).toThrow('marksOutOfRange')
  })

  test('US-3: the odds are those of counting every throw', async () => {
    const throws = (sizes) =>
      sizes.reduce(
        (all, sides) =>
          all.flatMap((faces) => Array.from({ length: sides }, (_, n) => [...faces, n + 1])),
        [[]],
      )
    const some = (minLength, maxLength) =>
      fc.array(fc.constantFrom(...SIZES), { minLength, maxLength })
    const numbers = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 2 })
    const property = fc.property(some(1, 3), some(0, 1), numbers, (own, dice, fixed) => {
      fc.pre(dice.length + fixed.length > 0)
      const all = throws(own).flatMap((faces) =>
        throws(dice).map((other) => resultOf(faces, [...other, ...fixed])),
      )
      const odds = oddsOfTest(own, { dice, fixed })
      for (const result of RESULTS)
        expect(odds[result] ?? 0).toBeCloseTo(
          all.filter((one) => one === result).length / all.length,
          10,
        )
    })
    await fc.assert(property, { seed: 3, numRuns: 30 })
  })

  test('an opposition is dice, numbers or both, and nothing else', () => {
    expect(parseOpposition('2D6 + d10, 5')).toEqual({ dice: [10, 6, 6], fixed: [5] })
    for (const text of ['', 'd7', '0', '13', '0d6', '99d6', '5k3'])
      expect(() => parseOpposition(text)).toThrow('usagi.')
  })

  test('typed dice come in any order, and must fit the dice thrown', () => {
    const cup = cupOfHand(hand(4, 8))
    expect(cup.read('2 7')).toMatchObject({ total: 7, dice: [7, 2] })
    for (const text of ['5 7', '9', '0', '1 2 3']) expect(() => cup.read(text)).toThrow()
  })
})

describe('a fight', () => {
  test('US-4: factions act in their order, then a new round begins', () => {
    const fight = trio({}, { factions: [{ id: 'b' }, { id: 'a' }] })
    const turns = [0, 1, 2].map(() => [fight.state.turn, fight.play(WAIT)][0])
    expect(turns).toEqual(['cat', 'dog', 'fox'])
    expect(fight.state).toMatchObject({ round: 2, turn: null })
  })

  test('US-5: someone reeling loses their turn, cannot counter, and recovers with the round', () => {
    const fight = trio({ cat: 'reeling', dog: 'focused' }).play(attack('cat'))
    expect(fight.who('dog').focused).toBe(true)
    expect(() => fight.play(defend('counter'))).toThrow('limit.reeling')
    expect(fight.answer('parry', '2', '5').state.turn).toBe('dog')
    expect(fight.play(WAIT).who('cat')).toMatchObject({ reeling: false, guarded: false })
  })

  test('US-5: the difficulty needs all its dice, and a botch reels against any', () => {
    const fight = fightOf([fighter('fox', 'a'), fighter('cat', 'b')], { difficulty: '2d6' })
    expect(() => fight.type('difficulty', '4')).toThrow('wrongCount')
    fight.type('difficulty', '1 1').type('fox.initiative', '1 1').type('cat.initiative', '2 1')
    expect([fight.who('fox').reeling, fight.who('cat').focused]).toEqual([true, true])
  })

  test('US-6: an interruption strikes first, and costs focus but not the turn', () => {
    const fight = trio({ cat: 'focused' }).play(attack('dog'), interrupt('cat', 'fox'))
    expect(fight.answer('dodge', '8', '2').who('fox').hits).toBe(1)
    expect(fight.view().exchange).toMatchObject({ attacker: 'fox', defender: 'dog' })
    expect(fight.answer('dodge', '1', '2').state.turn).toBe('cat')
    expect(() => fight.play(WAIT, interrupt('fox', 'dog'))).toThrow('unfocused')
  })

  test('US-6: an interruption that fells the attacker cancels their attack', () => {
    const fight = trio({ cat: 'focused' }).play({ type: 'join', fighters: [fighter('rat', 'a')] })
    fight
      .play(adjust('fox', { hits: 2 }), attack('dog'), interrupt('cat', 'fox'))
      .answer('dodge', '8', '2')
    expect(fight.state).toMatchObject({ turn: 'rat', exchanges: [] })
  })

  test.each([true, false])(
    'US-6: focus outruns an interruption (attack declared: %s)',
    (declared) => {
      const fight = trio({ fox: 'focused', cat: 'focused' })
      if (declared) fight.play(attack('dog'))
      fight.play(interrupt('cat', 'fox'), { type: 'contest', goFirst: true })
      if (!declared) fight.play(attack('dog'))
      expect(fight.answer('dodge', '8', '2').who('dog').hits).toBe(1)
      expect(fight.view().exchange).toMatchObject({ attacker: 'cat', defender: 'fox' })
      expect(fight.state.fighters.some(({ focused }) => focused)).toBe(false)
    },
  )

  test('US-6: focus passes to an ally, or goes on a gift', () => {
    const fight = trio({ cat: 'focused' })
    expect(() => fight.play({ type: 'rally', who: 'cat', ally: 'fox' })).toThrow('cannotRally')
    fight.play({ type: 'rally', who: 'cat', ally: 'dog' })
    expect([fight.who('cat').focused, fight.who('dog').focused]).toEqual([false, true])
    expect(fight.play({ type: 'gift', who: 'dog', gift: 'Bark' }).who('dog').focused).toBe(false)
  })

  test('US-7: one counterattack or parry a round, and any number of dodges', () => {
    const fight = trio().play(WAIT, attack('fox')).answer('parry', '2', '5').play(attack('fox'))
    for (const defence of ['parry', 'counter'])
      expect(() => fight.play(defend(defence))).toThrow('guarded')
    expect(pools(fight.play(defend('dodge')))).toEqual(['d8 d6', 'd6 d4'])
  })

  test('US-7: a missile can be parried but not countered', () => {
    const fight = trio().play({ type: 'wield', who: 'fox', weapon: 1 }, attack('cat'))
    expect(() => fight.play(defend('counter'))).toThrow('missile')
    expect(pools(fight.play(defend('parry')))).toEqual(['d8 d4', 'd8 d6'])
  })

  test.each([
    ['counter', 'd12 d8 d6'],
    ['parry', 'd8 d6'],
  ])('US-7: against a prone %s the attacker throws %s', (defence, pool) => {
    expect(
      pools(trio().play(adjust('cat', { prone: true }), attack('cat'), defend(defence)))[0],
    ).toBe(pool)
  })

  test('US-7: the chances of an exchange are exact, and follow the dice that have fallen', () => {
    const fight = trio().play(attack('cat'), defend('dodge')).type('attack', '4')
    const { odds } = fight.view().exchange.defences[0]
    expect(odds.attacker).toBeCloseTo(9 / 24, 12)
    expect(odds.tie).toBeCloseTo(7 / 24, 12)
    expect(odds.defender).toBeCloseTo(8 / 24, 12)
  })

  test.each([
    [{}, {}, false],
    [{}, { unsteady: true }, true],
    [{ cat: 'reeling' }, {}, true],
  ])('US-8: retreating with %o on %o falls prone: %s', (states, ground, prone) => {
    const fight = trio(states, ground).play(attack('cat')).answer('parry', '4', '4')
    const [retreat] = resolver.prompt(fight.state).actions
    expect(retreat.label.key).toBe(prone ? 'usagi.do.retreatAndFall' : 'usagi.do.retreat')
    expect(() => fight.play({ type: 'tie', retreats: 'attacker' })).toThrow('defenderRetreats')
    expect(fight.play({ type: 'tie', retreats: 'defender' }).who('cat')).toMatchObject({
      prone,
      hits: 0,
    })
  })

  test('US-9: two last fighters who fall together leave no winner', () => {
    const fight = fightOf([
      fighter('fox', 'a', { hits: 2, characterId: 4 }),
      fighter('cat', 'b', { hitsToFall: 1 }),
    ])
    fight
      .initiative()
      .play(attack('cat'))
      .answer('counter', '5', '5')
      .play({ type: 'tie', retreats: 'nobody' })
    expect(resolver.outcome(fight.state)).toMatchObject({
      winner: null,
      changes: [{ target: 4, amount: 1 }],
    })
  })

  test('any fight ends, and shows the players nothing of someone hidden', async () => {
    const fighters = [
      fighter('fox', 'a', { player: true, gifts: ['Leap'] }),
      fighter('cat', 'b'),
      fighter('dog', 'b'),
      fighter('ninja', 'c', { hidden: true }),
    ]
    const setup = { fighters, unsteady: true, factions: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] }
    const moves = (state, pick) => [
      ...resolver
        .view(state)
        .factions.flatMap((band) =>
          band.fighters.flatMap(({ others }) => others.map(({ move }) => move)),
        ),
      adjust(
        pick(fighters).id,
        pick([
          { reeling: true },
          { prone: true },
          { hits: 3 },
          { focused: true },
          { conditions: ['wet'] },
        ]),
      ),
      { type: 'leave', who: pick(fighters).id },
    ]
    const check = (state) => {
      const { ask, actor, secret } = resolver.prompt(state)
      expect(JSON.stringify([resolver.publicView(state), secret || [ask, actor]])).not.toContain(
        'ninja',
      )
    }
    await fc.assert(
      fc.property(fc.nat(), (seed) => void playRandomly(resolver, setup, seed, { moves, check })),
      { seed: 7, numRuns: 25 },
    )
  })
})
