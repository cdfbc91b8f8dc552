import { z } from 'zod'
import { flag } from '../../db/schema'
import { emphasesOf } from '../../rules/character/emphases'
import { skillOf, voidPointsLeft, type Samurai } from '../../rules/character/samurai'
import type { SheetRoll } from '../../rules/character/sheetRoll'
import { usualTrait } from '../../rules/character/skills'
import { slotsLeft } from '../../rules/character/spells'
import { TRAITS, type Trait } from '../../rules/character/traits'
import { woundLevel } from '../../rules/character/wounds'
import { oddsOf } from '../../rules/dice/attempt'
import { chanceToReach, meanOf } from '../../rules/dice/odds'
import { formatPool } from '../../rules/dice/pool'
import { throwDice } from '../../rules/dice/roll'
import { usualTn } from '../../rules/dice/sheetAttempt'
import { readTyped } from '../../rules/dice/typed'
import { phrase } from '../../rules/phrase'
import type { Writing } from '../frame/context'
import { Line } from '../frame/inputs'
import { mutation, published, query } from '../frame/method'
import { loadRoll } from './log'
import { planOf, RollInput, type Plan } from './plan'

const RAISES_SHOWN_FOR_A_POOL = 4

function mostRaises({ roll, samurai }: Plan, called: number): number {
  return Math.max(called, roll.unskilled ? 0 : (samurai?.traits.void ?? RAISES_SHOWN_FOR_A_POOL))
}

export const odds = published(
  'Gives the exact chances of a pool, or of a character’s roll, at each number of raises.',
  query(RollInput, async (reading, input) => {
    const plan = await planOf(reading, input)
    const { roll, baseTn, target } = plan
    return {
      pool: formatPool(roll.pool),
      target,
      chance: target === null ? null : chanceToReach(roll, target),
      mean: meanOf(roll),
      byRaises: oddsOf(roll, baseTn, mostRaises(plan, input.raises)).byRaises,
    }
  }),
)

interface SkillChoices {
  trait: Trait
  traits: readonly Trait[]
  emphases: string[]
}

function skillChoices(samurai: Samurai, request: SheetRoll): SkillChoices | null {
  if (request.kind !== 'skill') return null
  const trait = request.trait ?? usualTrait(skillOf(samurai, request.skill))
  return { trait, traits: TRAITS, emphases: emphasesOf(samurai, request.skill) }
}

/** All that the roll panel shows before the dice fall. */
export const preview = query(RollInput, async (reading, input) => {
  const plan = await planOf(reading, input)
  const { roll, what, baseTn, target, limits, samurai, spends } = plan
  const { request } = input
  const sheet = samurai &&
    request && {
      voidPointsLeft: voidPointsLeft(samurai),
      isDown: woundLevel(samurai) === 'down',
      usualTn: usualTn(samurai, request),
      skill: skillChoices(samurai, request),
      slot: spends.slot && { ring: spends.slot, left: slotsLeft(samurai, spends.slot) },
    }
  const odds = oddsOf(roll, baseTn, mostRaises(plan, input.raises))
  return { roll, what, target, limits, odds, sheet }
})

async function spend({ db, did }: Writing, id: number, plan: Plan): Promise<void> {
  const { samurai, spends, what } = plan
  if (!samurai) return
  did(phrase('dice.did.roll', { name: samurai.name, what }))
  const character = db.updateTable('characters').where('id', '=', id)
  if (spends.voidPoint) await character.set('voidSpent', samurai.voidSpent + 1).execute()
  if (spends.slot) {
    await character.set(`${spends.slot}SlotsUsed`, samurai.slotsUsed[spends.slot] + 1).execute()
  }
}

export const roll = published(
  'Rolls a pool or a character’s roll, or takes real dice, and logs it; a Void point or a spell slot comes off the sheet.',
  mutation(
    /** `typed` is a total or the dice as they fell (DI-11); `label` names the roll in the log. */
    RollInput.extend({ typed: z.string().optional(), label: Line.optional() }),
    async (writing, input) => {
      const { characterId, typed } = input
      const plan = await planOf(writing, input)
      const rolled =
        typed === undefined ? throwDice(plan.roll, writing.dice) : readTyped(plan.roll, typed)
      writing.limit(...plan.limits)
      if (characterId) await spend(writing, characterId, plan)
      else writing.did(phrase('dice.did.pool', { pool: { pool: plan.roll.pool } }))

      const { id } = await writing.db
        .insertInto('rolls')
        .values({
          day: writing.today,
          characterId,
          who: plan.samurai?.name ?? '',
          what: JSON.stringify(input.label || plan.what),
          roll: JSON.stringify(plan.roll),
          rolled: JSON.stringify(rolled),
          target: plan.target,
          raises: plan.effects,
          voidPoint: flag(input.voidPoint),
        })
        .returning('id')
        .executeTakeFirstOrThrow()
      return loadRoll(writing.db, id)
    },
  ),
)
