import { z } from 'zod'
import { Phrase, phrase } from '../rules/phrase'
import { refuse } from '../rules/refusal'
import { RowChange, type Journal } from './journal'
import { fromJson } from './json'
import type { Prepare } from './statements'

export const STEPS_KEPT = 200
/** Edits of one field that are further apart than this, in milliseconds, are two steps. */
const MERGE_WINDOW = 60_000

/** Undone steps are the last ones, so the others need not be read. */
const DROP_UNDONE = `DELETE FROM history
  WHERE id > coalesce((SELECT id FROM history WHERE NOT undone ORDER BY id DESC LIMIT 1), 0)`

const Head = z.object({
  id: z.int(),
  label: z.string(),
  field: z.string().nullable(),
  at: z.number(),
})
type Head = z.infer<typeof Head>
export type Direction = 'undo' | 'redo'

/** A label that cannot be read must not keep a screen from showing. */
export function labelIn(text: string): Phrase {
  try {
    return fromJson(Phrase, text)
  } catch {
    return phrase('history.change')
  }
}

function changesIn(text: string): RowChange[] | undefined {
  try {
    return fromJson(z.array(RowChange), text)
  } catch {
    return undefined
  }
}

/** Names the one field that a step edited, if it did nothing else. */
function fieldOf([change, ...others]: RowChange[]): string | null {
  if (!change?.before || !change.after || others.length > 0) return null
  return `${change.table} ${change.id} ${Object.keys(change.after).join()}`
}

/** The undo history, kept in the file and shared by every window and the command line. */
export class History {
  constructor(
    private readonly prepare: Prepare,
    private readonly journal: Journal,
  ) {}

  /** Makes one step of what the journal holds, and gives the tables that changed. */
  record(label: Phrase, merges: boolean, now: number): string[] {
    let changes = this.journal.take()
    if (changes.length === 0) return []
    const field = merges ? fieldOf(changes) : null
    const droppedRedo = this.prepare(DROP_UNDONE).run().changes > 0

    const last = field === null || droppedRedo ? undefined : this.#head('undo')
    const recent = last && last.field === field && Math.abs(now - last.at) < MERGE_WINDOW
    const before = recent ? this.#changes(last)?.[0]?.before : undefined
    if (last && before) {
      changes = changes.map((change) => ({ ...change, before }))
      this.prepare('DELETE FROM history WHERE id = ?').run(last.id)
    }
    const { lastInsertRowid } = this.prepare(
      'INSERT INTO history (label, field, at, changes) VALUES (?, ?, ?, ?)',
    ).run(JSON.stringify(label), field, now, JSON.stringify(changes))
    this.prepare('DELETE FROM history WHERE id <= ?').run(Number(lastInsertRowid) - STEPS_KEPT)
    return [...new Set(changes.map(({ table }) => table))]
  }

  /** What undoing or redoing would act on. */
  next(direction: Direction): Phrase | null {
    const step = this.#head(direction)
    return step ? labelIn(step.label) : null
  }

  /** Undoes or redoes one step, and names it. */
  travel(direction: Direction): Phrase | null {
    const step = this.#head(direction)
    if (!step) return null
    const changes = this.#changes(step) ?? refuse('history.damaged')
    const reversed = (): RowChange[] =>
      changes
        .toReversed()
        .map((change) => ({ ...change, before: change.after, after: change.before }))
    this.journal.replay(direction === 'undo' ? reversed() : changes)
    this.prepare('UPDATE history SET undone = 1 - undone WHERE id = ?').run(step.id)
    return labelIn(step.label)
  }

  clear(): void {
    this.journal.clear()
    this.prepare('DELETE FROM history').run()
  }

  #head(direction: Direction): Head | undefined {
    const which = direction === 'undo' ? 'NOT undone ORDER BY id DESC' : 'undone ORDER BY id'
    return Head.optional().parse(
      this.prepare(`SELECT id, label, field, at FROM history WHERE ${which} LIMIT 1`).get(),
    )
  }

  #changes({ id }: Head): RowChange[] | undefined {
    const row = z
      .object({ changes: z.string() })
      .parse(this.prepare('SELECT changes FROM history WHERE id = ?').get(id))
    return changesIn(row.changes)
  }
}
