import { fold } from '../fold'

const FORBIDDEN_KNOWLEDGE = /forbidden knowledge|(savoir|connaissance)s? interdit/
const INHERITANCE = /inheritance|heritage/
const AWAKENED = /nemuranai|tsuku[mn]ogami/

/** ST-6. Advantages are the GM's own words, so they are recognised by name, in either language. */
export function opensRareBooks(entry: { kind: string; name: string; notes: string }): boolean {
  if (entry.kind !== 'advantage') return false
  const name = fold(entry.name)
  return (
    FORBIDDEN_KNOWLEDGE.test(name) ||
    (INHERITANCE.test(name) && AWAKENED.test(`${name} ${fold(entry.notes)}`))
  )
}
