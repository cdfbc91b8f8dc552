import { fold } from '@phrases/fold'
import { placed, type Option, type Placed } from './options'

/** Options that hold every word typed: an exact label first, then labels that start that way. */
export function searchOptions<T>(options: readonly Option<T>[], text: string): Placed<T>[] {
  const query = fold(text).trim()
  if (!query) return placed(options)
  const words = query.split(/\s+/)
  const rankOf = ({ option }: Placed<T>): number => {
    const label = fold(option.label)
    return Number(label === query) + Number(label.startsWith(query))
  }
  return placed(options)
    .filter(({ option }) => {
      const searched = fold(`${option.label} ${option.detail ?? ''} ${option.group ?? ''}`)
      return words.every((word) => searched.includes(word))
    })
    .sort((a, b) => rankOf(b) - rankOf(a))
}

export function hasLabel<T>(options: readonly Option<T>[], text: string): boolean {
  const wanted = fold(text).trim()
  return options.some(({ label }) => fold(label) === wanted)
}
