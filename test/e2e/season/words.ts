import { MESSAGE_FILES } from '../support/screen'

/** English as the screen shows it, or a pair where the catalogues do not hold the French. */
export type Words = string | readonly [english: string, french: string]

const PLACEHOLDER = /\{(\w+)\}/g

const pairsOf = (messages): [string, string][] =>
  Array.isArray(messages) ? [messages] : Object.values(messages).flatMap(pairsOf)
const files = await Promise.all(MESSAGE_FILES.map((file) => import(`../../../${file}`)))
const PAIRS = pairsOf({ ...files.map((file) => file.default) })

const escaped = (text: string) => text.replace(/[.*+?^$()|[\]\\/]/g, '\\$&').replace(/\s/g, '\\s')

// A pattern such as `{rolled}k{kept}` would be found in the middle of a name.
const MESSAGES = PAIRS.filter(([english]) => !/\}\w*\{/.test(english)).flatMap(
  ([english, french]) =>
    english.split(' | ').map((form) => ({
      pattern: new RegExp(`^${escaped(form).replace(PLACEHOLDER, '(.+?)')}$`),
      names: [...form.matchAll(PLACEHOLDER)].map(([, name]) => name),
      forms: french.split(' | '),
    })),
)

const known = new Map<string, string[]>()

function inFrench(text: string): string[] {
  if (!known.has(text)) known.set(text, lookUp(text))
  return known.get(text)
}

/** Every French that the catalogues give for this English. A name or a number is its own French. */
function lookUp(text: string): string[] {
  const exact = MESSAGES.filter(({ pattern, names }) => names.length === 0 && pattern.test(text))
  if (exact.length > 0) return [...new Set(exact.flatMap(({ forms }) => forms))]
  const found = MESSAGES.flatMap(({ pattern, names, forms }) => {
    const values = pattern.exec(text)?.slice(1)
    if (!values || values.includes(text)) return []
    return names.reduce(
      (partial, name, index) =>
        inFrench(values[index]).flatMap((value) =>
          partial.map((form) => form.replaceAll(`{${name}}`, value)),
        ),
      forms,
    )
  })
  return [...new Set([text.replace(/(?<=\d)\.(?=\d)/g, ','), ...found])]
}

export function wordings(words: Words, language: 'en' | 'fr'): string[] {
  if (typeof words !== 'string') return [words[language === 'en' ? 0 : 1]]
  if (language === 'en') return [words]
  const begun = words.endsWith(' *') ? inFrench(words.slice(0, -2)) : []
  return [...inFrench(words), ...begun.map((start) => `${start} *`)]
}

/** A pattern for any of these, in which `*` is anything and "de" may lose its vowel before a name. */
export function anyOf(texts: string[]) {
  const any = texts.map(escaped).join('|')
  return `(?:${any.replaceAll('\\*', '.*').replaceAll('\\sde\\s', '\\sd(?:e\\s|’)')})`
}
