import { sql, type RawBuilder } from 'kysely'

const PLAIN_LETTERS = { a: 'àâÀÂ', c: 'çÇ', e: 'éèêëÉÈÊ', i: 'îïÎ', o: 'ôōÔŌ', u: 'ùûūŪ', oe: 'œŒ' }

/**
 * Orders by a column as a dictionary does, with É among the E. It is plain SQL, rather than a
 * collation of ours, so that any SQLite tool can use the file. The indexes on names spell out the
 * same expression: changing it needs a migration.
 */
export function alphabetical(column: string): RawBuilder<string> {
  const swaps = Object.entries(PLAIN_LETTERS).flatMap(([plain, letters]) =>
    [...letters].map((letter) => `, '${letter}', '${plain}')`),
  )
  return sql`${sql.raw('replace('.repeat(swaps.length))}lower(${sql.ref(column)})${sql.raw(swaps.join(''))}`
}
