import { createHash } from 'node:crypto'
import { fold } from '../rules/fold'

/** A name with no case, accent, space or punctuation. */
export function squash(text: string): string {
  return fold(text.normalize('NFKC')).replace(/[^\p{L}\p{N}]/gu, '')
}

export function wordsOf(text: string): string[] {
  return fold(text.normalize('NFKC')).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** An id for a name, or for another program's id. */
export function keyOf(text: string): string {
  const key = wordsOf(text).join('_')
  if (/^[a-z0-9_]{1,80}$/.test(key) && !(key in {})) return key
  return `own_${createHash('sha256').update(text).digest('hex').slice(0, 12)}`
}

/** `way_of_the_land` as a name, for what only a data pack could name properly. */
export function titled(id: string): string {
  return id
    .replaceAll('_', ' ')
    .replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase())
    .trim()
}
