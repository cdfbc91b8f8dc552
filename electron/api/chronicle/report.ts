import { z } from 'zod'
import { log } from '../encounters/read'
import { results } from '../encounters/results'
import { loadEncounter } from '../encounters/stored'
import { ById } from '../frame/inputs'
import { perform, query } from '../frame/method'

const WHOLE_LOG = 100_000

/** An encounter of any kind, as it is printed. Only an outcome names the sides. */
export const report = query(
  ById.extend({ withSecrets: z.boolean().default(false) }),
  async (reading, { id, withSecrets }) => {
    const { row, resolver, state, title } = await loadEncounter(reading.db, id)
    const outcome = state === undefined ? undefined : resolver.outcome(state)
    const lines = await perform(reading, log, { id, limit: WHOLE_LOG })
    return {
      title,
      kind: row.kind,
      day: row.day,
      applied: row.status === 'applied',
      summary: outcome?.summary ?? null,
      sides: (outcome?.sides ?? []).map((side) => ({
        ...side,
        won: side.id === outcome?.winner,
        fates: outcome?.fates.filter((fate) => fate.side === side.id) ?? [],
      })),
      results: outcome ? (await perform(reading, results, { id })).lines : [],
      story: lines
        .filter(({ secret }) => withSecrets || !secret)
        .map(({ text, tone }) => ({ text, tone }))
        .reverse(),
    }
  },
)
