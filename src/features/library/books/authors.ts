import type { Book } from '../dialogs'

/** Authors as the methods take them: a character, or only a name. */
export function authorsInput(authors: Book['authors']): (string | { characterId: number })[] {
  return authors.map(({ characterId, name }) => (characterId ? { characterId } : name))
}
