import { XMLValidator } from 'fast-xml-parser'
import { Parser } from 'htmlparser2'
import { refuse } from '../../rules/refusal'
import { LIMITS } from '../limits'
import { decodeText } from './text'

export interface Tag {
  /** Without its namespace prefix. */
  name: string
  attributes: Partial<Record<string, string>>
  children: Tag[]
  text: string
}

const MOST_TAGS = 2_000_000

/** The root element. A document type is refused, since it alone can declare entities. */
export function parseXml(bytes: Uint8Array, entry: string): Tag {
  const text = decodeText(bytes).trim()
  if (/<!(DOCTYPE|ENTITY)/i.test(text.replace(/<!\[CDATA\[[^]*?(\]\]>|$)/g, '')))
    refuse('imports.xmlEntities', { entry })
  const top: Tag = { name: '', attributes: {}, children: [], text: '' }
  const open = [top]
  let count = 0
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > LIMITS.nesting) refuse('imports.tooDeep', { most: LIMITS.nesting })
        if (++count > MOST_TAGS) refuse('imports.tooManyTags', { entry, most: MOST_TAGS })
        const tag = { name: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '' }
        open.at(-1)?.children.push(tag)
        open.push(tag)
      },
      onclosetag: () => void open.pop(),
      ontext: (more) => void ((open.at(-1) ?? top).text += more),
    },
    { xmlMode: true },
  )
  parser.end(text)
  const verdict = XMLValidator.validate(text)
  if (verdict !== true) refuse('imports.badXml', { entry, line: String(verdict.err.line) })
  return top.children[0] ?? refuse('imports.badXml', { entry, line: '1' })
}

/** The elements at the end of a path of names. */
export function tagsAt(tag: Tag | undefined, ...path: string[]): Tag[] {
  return path.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((one) => one.name === name)),
    tag ? [tag] : [],
  )
}

export function textsAt(tag: Tag, ...path: string[]): string[] {
  return tagsAt(tag, ...path)
    .map(({ text }) => text.trim())
    .filter(Boolean)
}
