import type { CampaignFile } from '../../db/campaignFile'

interface Match {
  band: number
  id: number
}

const idOf = ({ id }: Match): number => id

const MATCHES_FROM = `SELECT rowid >> 48 AS band, rowid & ((1 << 48) - 1) AS id FROM search_index
  WHERE search_index MATCH :query AND rowid > :from << 48 ORDER BY rowid LIMIT :limit`

/**
 * The ids of the first `limit` matches in each band of the index, oldest first: FTS5 reads its
 * lists backwards three times more slowly. It also looks for a match past any upper bound, so the
 * bands are crossed in one pass, which leaps on whenever one is full.
 */
export function firstOfEachBand(
  { prepare }: CampaignFile,
  query: string,
  limit: number,
): Map<number, number[]> {
  const found = new Map<number, number[]>()
  for (let from = 0; ;) {
    const matches = prepare(MATCHES_FROM).all({ query, from, limit }) as Match[]
    const bands = Map.groupBy(matches, ({ band }) => band)
    for (const [band, own] of bands) found.set(band, own.map(idOf))
    if (matches.length < limit) return found
    const last = Math.max(...bands.keys())
    from = bands.size === 1 ? last + 1 : last
  }
}
