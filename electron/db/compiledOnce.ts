import type { Compilable, CompiledQuery, QueryResult } from 'kysely'
import type { Db } from './schema'

type Argument = string | number

/**
 * For the queries of nearly every call, which cost more to build than to run. `build` runs once, on
 * stand-ins, so it may pass its arguments to the query as values and do nothing else with them.
 */
export function compiledOnce<Args extends Argument[], Row>(
  build: (db: Db, ...args: Args) => Compilable<Row>,
): (db: Db, ...args: Args) => Promise<QueryResult<Row>> {
  let known: { query: CompiledQuery<Row>; places: number[] } | undefined
  return (db, ...args) => {
    if (!known) {
      const standIns: unknown[] = args.map((_, place) => `\0${place}`)
      const query = build(db, ...(standIns as Args)).compile()
      known = { query, places: query.parameters.map((value) => standIns.indexOf(value)) }
    }
    const { query, places } = known
    const parameters = places.map((place, at) => (place < 0 ? query.parameters[at] : args[place]))
    return db.executeQuery<Row>({ ...query, parameters })
  }
}
