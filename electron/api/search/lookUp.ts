import { z } from 'zod'
import type { CampaignFile } from '../../db/campaignFile'
import { TABLE_ITEMS } from '../../rules/equipment/tables'
import { fold } from '../../rules/fold'
import type { Names } from '../../rules/phrase'
import { SOURCES, type FoundKind } from './sources'

const MOST_WORDS = 12
const END_OF_NAME = '\ue000'

/** How well a thing matches, best first. */
export const FITS = ['whole', 'start', 'name', 'text'] as const
export type Fit = (typeof FITS)[number]

const Description = z.object({
  name: z.string(),
  detail: z.string().nullable().default(null),
  variant: z.string().nullable().default(null),
  parentId: z.int().nullable().default(null),
})

export interface Hit extends z.infer<typeof Description> {
  kind: FoundKind
  id: number
  fit: Fit
  /** The table's name of an item that has none of its own. */
  tableName?: Names
}

/** Letters and digits alone, so that nothing typed is ever the index's query syntax. */
function wordsOf(text: string): string[] {
  const plain = text.normalize('NFC').replace(/œ/gi, 'oe').replace(/æ/gi, 'ae')
  return plain.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []
}

function queriesFor(words: string[]): Record<Fit, string> {
  const each = words
    .slice(0, MOST_WORDS)
    .map((word) => `"${word}"*`)
    .join(' ')
  return {
    whole: `name : ^"${words.join(' ')} ${END_OF_NAME}"`,
    start: `name : ^"${words.join(' ')}"*`,
    name: `name : (${each})`,
    text: each,
  }
}

/** Items that go by a name of the tables, which the file does not hold. */
function tableItems({ sqlite }: CampaignFile, words: string[], limit: number): number[] {
  const fits = (name: string): boolean =>
    words.every((word) => wordsOf(fold(name)).some((own) => own.startsWith(fold(word))))
  const ofBase = sqlite.prepare<[string, number], number>(
    'SELECT id FROM items WHERE base = ? ORDER BY id DESC LIMIT ?',
  )
  return [...TABLE_ITEMS.values()]
    .filter(({ name }) => fits(name.en) || fits(name.fr))
    .flatMap(({ id }) => ofBase.pluck().all(id, limit))
}

/**
 * The best things of one kind. Scoring every match would grow with the campaign, so the index is
 * asked for each degree of fit in turn, and never for more than `limit` rows. They come oldest
 * first: FTS5 reads its lists backwards three times more slowly.
 */
export function lookUp(
  file: CampaignFile,
  kind: FoundKind,
  text: string,
  limit: number,
  worst: Fit = 'text',
): Hit[] {
  const words = wordsOf(text)
  if (words.length === 0) return []
  const queries = queriesFor(words)
  const matching = file.sqlite.prepare<{ query: string; band: number; limit: number }, number>(
    `SELECT rowid - (:band << 48) FROM search_index
     WHERE search_index MATCH :query AND rowid > :band << 48 AND rowid < (:band + 1) << 48
     ORDER BY rowid LIMIT :limit`,
  )
  const ask = (fit: Fit, band: number): number[] =>
    matching.pluck().all({ query: queries[fit], band, limit })
  const bands = SOURCES[kind].bands.filter((band) => ask(worst, band).length > 0)

  const fits = new Map<number, Fit>()
  for (const fit of FITS.slice(0, FITS.indexOf(worst) + 1)) {
    if (fits.size >= limit) break
    const ids = bands.flatMap((band) => ask(fit, band))
    if (kind === 'item' && fit === 'name') ids.push(...tableItems(file, words, limit))
    for (const id of ids) if (!fits.has(id)) fits.set(id, fit)
  }

  return [...fits].slice(0, limit).flatMap(([id, fit]) => {
    const row = file.sqlite.prepare(SOURCES[kind].describe).get(id)
    if (!row) return []
    const found = Description.parse(row)
    const nameless = kind === 'item' && found.name === ''
    const tableName = nameless ? TABLE_ITEMS.get(found.variant ?? '')?.name : undefined
    return [{ kind, id, fit, ...found, tableName }]
  })
}
