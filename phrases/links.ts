/** `[[label]]`, or `[[label|the words shown]]`. */
export const LINK = /\[\[([^[\]|\n]{1,200})(?:\|([^[\]\n]{1,200}))?\]\]/g

export function labelsIn(text: string): string[] {
  const labels = [...text.matchAll(LINK)].map(([, label = '']) => label.trim())
  return [...new Set(labels)].filter((label) => label !== '')
}

/** A name as it can stand between the brackets. */
export function labelFor(name: string): string {
  return name.replace(/[[\]|\s]+/g, ' ').trim() || '?'
}

/** Puts each link's words in its place: those it gives itself, else its target's present name. */
export function withoutLinks(
  text: string,
  links: readonly { label: string; name: string }[],
  escape: (words: string) => string = (words) => words,
): string {
  const names = new Map(links.map(({ label, name }) => [label, name]))
  return text.replace(LINK, (_link, label: string, shown?: string) =>
    escape(shown ?? names.get(label.trim()) ?? label),
  )
}
