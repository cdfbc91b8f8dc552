import { z } from 'zod'
import { loadOwnSkills, loadSkill } from '../../db/ownTables'
import { loadSamurai } from '../../db/samurai'
import { skillTerms } from '../../rules/character/rolls'
import { skillRank, voidPointsLeft, type Samurai } from '../../rules/character/samurai'
import { SkillId, SKILLS } from '../../rules/character/skills'
import { Trait } from '../../rules/character/traits'
import { raisedTn, raiseLimits, rollOf, throwDice, VOID_POINT, type Roll } from '../../rules/dice/roll'
import { readTyped } from '../../rules/dice/typed'
import { craftedGrade, freeRaisesOf, isCraftingSkill, prospectsOf } from '../../rules/equipment/crafting'
import type { Property } from '../../rules/equipment/gear'
import { gradeName } from '../../rules/equipment/grades'
import { phrase } from '../../rules/phrase'
import type { Reading } from '../frame/context'
import { Id, Line } from '../frame/inputs'
import { mutation, published, query } from '../frame/method'
import { designFrom, DesignInput } from '../items/design'
import { insertItem, itemName } from '../items/store'

const Bench = z.object({
  crafterId: Id,
  skill: SkillId,
  trait: Trait.optional(),
  emphasis: Line.optional(),
  tn: z.int().min(0).max(1000),
  /** Beyond those that the crafter's techniques and tools give. */
  freeRaises: z.int().min(0).max(20).default(0),
  voidPoint: z.boolean().default(false),
  item: z.strictObject(DesignInput.shape),
})

const BOTCHED: Property = { id: 'flaw', points: -1 }

async function rollAt(
  reading: Reading,
  { crafterId, skill, trait, emphasis, freeRaises, voidPoint }: z.infer<typeof Bench>,
): Promise<{ crafter: Samurai; roll: Roll }> {
  const crafter = await loadSamurai(reading, crafterId)
  await loadSkill(reading.db, skill)
  const terms = skillTerms(crafter, { skill, trait, emphasis })
  if (freeRaises > 0) terms.push({ source: phrase('equipment.grantedRaises'), freeRaises })
  if (voidPoint) terms.push(VOID_POINT)
  return { crafter, roll: rollOf(terms, crafter.house) }
}

/** The skills that make things, this crafter's best first. */
export const skills = query(z.object({ crafterId: Id }), async (reading, { crafterId }) => {
  const crafter = await loadSamurai(reading, crafterId)
  return [...SKILLS.values(), ...(await loadOwnSkills(reading.db))]
    .filter(isCraftingSkill)
    .map(({ id }) => ({ id, rank: skillRank(crafter, id), emphases: crafter.emphases[id] ?? [] }))
    .sort((a, b) => b.rank - a.rank)
})

export const odds = published(
  'For each number of raises, the chance that a crafting roll succeeds and the worth to expect.',
  query(Bench, async (reading, bench) => {
    const { crafter, roll } = await rollAt(reading, bench)
    const { basePrice } = await designFrom(reading.db, bench.item)
    const voidRing = crafter.traits.void
    return {
      roll,
      freeRaises: freeRaisesOf(roll),
      prospects: prospectsOf(roll, { tn: bench.tn, voidRing, basePrice }),
    }
  }),
)

export const craft = published(
  'Rolls to make an item, or reads `typed` dice, and gives it to its maker; `items.update` then picks its properties.',
  mutation(
    Bench.extend({ raises: z.int().min(0).max(20).default(0), typed: Line.optional() }),
    async (writing, bench) => {
      const { db, limit } = writing
      const { crafterId, skill, raises, typed } = bench
      const { crafter, roll } = await rollAt(writing, bench)
      const { name } = crafter
      const design = await designFrom(db, bench.item)
      limit(...raiseLimits(raises, crafter.traits.void, roll.unskilled))
      if (!isCraftingSkill(await loadSkill(db, skill))) {
        limit(phrase('equipment.notACraft', { skill: { skill } }))
      }
      if (bench.voidPoint) {
        if (voidPointsLeft(crafter) === 0) limit(phrase('equipment.noVoidLeft', { name }))
        const voidSpent = Math.min(crafter.traits.void, crafter.voidSpent + 1)
        await db.updateTable('characters').set({ voidSpent }).where('id', '=', crafterId).execute()
      }

      const rolled = typed === undefined ? throwDice(roll, writing.dice) : readTyped(roll, typed)
      const attempt = { tn: bench.tn, raises, freeRaises: freeRaisesOf(roll) }
      const grade = craftedGrade(attempt, rolled.total)
      const item = await insertItem(
        writing,
        { ...design, makerId: crafterId, makerName: name, madeDay: writing.today, craftedGrade: grade },
        grade === 'poor' ? [BOTCHED] : [],
        { ownerId: crafterId },
      )
      const tn = raisedTn(bench.tn, raises)
      const text = phrase('equipment.did.crafted', {
        name,
        item: itemName(item),
        total: rolled.total,
        tn,
        grade: gradeName(grade),
      })
      writing.did(text)
      await writing.chronicle({ kind: 'item', text, subject: { kind: 'item', id: item.id } })
      return { id: item.id, grade, rolled, tn }
    },
  ),
)
