import { refuse } from '../refusal'
import type { Resolver } from './resolver'

const found = import.meta.glob<Resolver>('../*/*Resolver.ts', { eager: true, import: 'resolver' })

/** A resolver registers by being the `resolver` export of `rules/<system>/<name>Resolver.ts`. */
export const RESOLVERS: ReadonlyMap<string, Resolver> = new Map(
  Object.values(found).map((resolver) => [resolver.kind, resolver]),
)

export function resolverFor(kind: string): Resolver {
  return RESOLVERS.get(kind) ?? refuse('play.unknownKind', { kind })
}
