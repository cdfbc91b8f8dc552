import { sql } from 'kysely'
import type { Db, Row } from '../../db/schema'
import { fold } from '../../rules/fold'
import { phrase } from '../../rules/phrase'
import type { Importing } from './report'

/** The oldest of that name, whatever its case and accents. */
export async function characterNamed(db: Db, name: string): Promise<Row<'characters'> | undefined> {
  return db
    .selectFrom('characters')
    .selectAll()
    .where(sql`fold(name)`, '=', fold(name))
    .where('kind', '<>', 'template')
    .orderBy('id')
    .executeTakeFirst()
}

/** The id to update, if there is one and the GM wants it. She is told either way. */
export function toUpdate(
  { brought, update, warn }: Importing,
  name: string,
  id: number | undefined,
): number | undefined {
  if (id === undefined) return undefined
  brought.known.push(name)
  if (!update) warn(phrase('imports.keptBeside', { name }))
  return update ? id : undefined
}
