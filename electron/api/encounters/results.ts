import { z } from 'zod'
import { fromJson } from '../../db/json'
import { loadCharacter } from '../../db/samurai'
import type { Db } from '../../db/schema'
import { MOST_POINTS, StandingKind } from '../../rules/character/standing'
import { Change, standingLine, type Outcome } from '../../rules/encounter/outcome'
import { phrase } from '../../rules/phrase'
import { refuse } from '../../rules/refusal'
import { ById, Id } from '../frame/inputs'
import { mutation, published, query } from '../frame/method'
import { applierFor, kindNamed } from './kind'
import { keepLatestSteps } from './record'
import { loadEncounter, loadPlayable, started, type Started } from './stored'

/** Enough to mend an ending after the results are withdrawn, without keeping every battle whole. */
const STEPS_KEPT_ONCE_APPLIED = 10
const LARGEST_AMOUNT = 1_000_000

function outcomeOf({ resolver, state, title }: Started): Outcome {
  return resolver.outcome(state) ?? refuse('encounter.notOver', { name: title })
}

async function writtenBy(
  db: Db,
  id: number,
): Promise<{ change: Change; receipt: number | null }[]> {
  const rows = await db
    .selectFrom('encounter_results')
    .select(['change', 'receipt'])
    .where('encounterId', '=', id)
    .orderBy('id')
    .execute()
  return rows.map(({ change, receipt }) => ({ change: fromJson(Change, change), receipt }))
}

export const results = published(
  'The lines that a finished encounter would write to the campaign, or has written.',
  query(ById, async (reading, { id }) => {
    const { db } = reading
    const encounter = started(await loadEncounter(db, id))
    const { summary, changes, combatants } = outcomeOf(encounter)
    const applied = encounter.row.status === 'applied'
    const shown = applied ? (await writtenBy(db, id)).map(({ change }) => change) : changes
    const lines = []
    for (const [line, change] of shown.entries()) {
      const current = await (await applierFor(change)).current(reading, change)
      lines.push({ ...change, line, current: current ?? null })
    }
    const kept = await db
      .selectFrom('encounter_kept')
      .select(['combatant', 'characterId'])
      .where('encounterId', '=', id)
      .execute()
    const strangers = combatants
      .filter(({ characterId }) => characterId === null)
      .map(({ id: who, samurai: { name } }) => ({
        who,
        name,
        keptAs: kept.find(({ combatant }) => combatant === who)?.characterId ?? null,
      }))
    return { summary, applied, lines, strangers }
  }),
)

const Edits = ById.extend({
  /** Amounts in place of those that `results` gives; 0 leaves a line out. */
  amounts: z
    .array(
      z.object({ line: z.int().min(0), amount: z.int().min(-LARGEST_AMOUNT).max(LARGEST_AMOUNT) }),
    )
    .max(5000)
    .default([]),
  awards: z
    .array(
      z.object({
        characterId: Id,
        standing: StandingKind,
        points: z.int().min(-MOST_POINTS).max(MOST_POINTS),
      }),
    )
    .max(1000)
    .default([]),
})

async function edited(
  db: Db,
  proposed: Change[],
  { amounts, awards }: z.infer<typeof Edits>,
): Promise<Change[]> {
  const changes = [...proposed]
  for (const { line, amount } of amounts) {
    changes[line] = { ...(proposed[line] ?? refuse('encounter.noSuchLine', { line })), amount }
  }
  for (const { characterId: target, standing, points } of awards) {
    const { name: who } = await loadCharacter(db, target)
    changes.push({ ...standingLine(standing, points), target, who })
  }
  return changes.filter(({ amount }) => amount !== 0)
}

export const apply = published(
  'Writes a finished encounter’s results to the sheets, once, with any amounts changed or standing awarded.',
  mutation(Edits, async (writing, edits) => {
    const { db } = writing
    const { id } = edits
    const encounter = await loadPlayable(db, id)
    const { row, title: name } = encounter
    if (row.parentId !== null) refuse('encounter.isInner', { name })
    const { summary, changes, combatants } = outcomeOf(encounter)
    await writing.chronicle({
      kind: 'encounter',
      text: phrase('encounter.told', { name, summary }),
      subject: { kind: 'encounter', id },
      day: row.day,
      secret: combatants.some(({ hidden }) => hidden),
    })

    let written = 0
    for (const change of await edited(db, changes, edits)) {
      const applier = await applierFor(change)
      if ((await applier.current(writing, change)) === undefined) continue
      const { amount, receipt } = await applier.apply(writing, change, { id, title: name })
      if (amount === 0 && receipt === undefined) continue
      await db
        .insertInto('encounter_results')
        .values({ encounterId: id, change: JSON.stringify({ ...change, amount }), receipt })
        .execute()
      written++
    }
    await db.updateTable('encounters').set({ status: 'applied' }).where('id', '=', id).execute()
    await keepLatestSteps(db, id, STEPS_KEPT_ONCE_APPLIED)
    await (await kindNamed(row.kind)).applied?.(writing, encounter)
    writing.did(phrase('encounter.did.apply', { name }))
    return { written }
  }),
)

export const withdraw = published(
  'Takes an encounter’s results back off the sheets, leaving what has changed there since.',
  mutation(ById, async (writing, { id }) => {
    const { db } = writing
    const encounter = started(await loadEncounter(db, id))
    const { row, title: name } = encounter
    if (row.parentId !== null) refuse('encounter.isInner', { name })
    if (row.status !== 'applied') refuse('encounter.notApplied', { name })
    for (const { change, receipt } of (await writtenBy(db, id)).toReversed()) {
      const applier = await applierFor(change)
      if ((await applier.current(writing, change)) === undefined) continue
      await applier.withdraw(writing, change, receipt)
    }
    await db.deleteFrom('encounter_results').where('encounterId', '=', id).execute()
    await db
      .deleteFrom('events')
      .where('subjectKind', '=', 'encounter')
      .where('subjectId', '=', id)
      .where('kind', '=', 'encounter')
      .execute()
    await db.updateTable('encounters').set({ status: 'ended' }).where('id', '=', id).execute()
    await (await kindNamed(row.kind)).withdrawn?.(writing, encounter)
    writing.did(phrase('encounter.did.withdraw', { name }))
  }),
)
