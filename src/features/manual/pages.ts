import type { Language } from '@phrases/catalogue'

const FILES = import.meta.glob<string>('../../../docs/{guide,rules}/*.md', {
  query: '?raw',
  import: 'default',
})
const FOLDER = '../../../docs/'

export interface Page {
  /** `guide/library`, `rules/study`. */
  name: string
  title: string
  text: string
}

export const PAGE_NAMES = Object.keys(FILES)
  .filter((path) => !path.endsWith('.fr.md'))
  .map((path) => path.slice(FOLDER.length, -'.md'.length))

async function loadPage(name: string, language: Language): Promise<Page> {
  const load = FILES[`${FOLDER}${name}.${language}.md`] ?? FILES[`${FOLDER}${name}.md`]
  const text = (await load?.()) ?? ''
  return { name, title: /^# (.+)/m.exec(text)?.[1] ?? name, text }
}

export function loadPages(language: Language): Promise<Page[]> {
  return Promise.all(PAGE_NAMES.map((name) => loadPage(name, language)))
}

/** The route for a link written in a page, if it leads to another page of the manual. */
export function routeFrom(name: string, address: string): string | undefined {
  const [file = '', anchor] = address.split('#')
  const folder = /^\.\.\/(\w+)\//.exec(file)?.[1] ?? name.split('/')[0]
  const stem = /^(?:\.\/|\.\.\/\w+\/)?([\w-]+)(?:\.fr)?\.md$/.exec(file)?.[1]
  const target = file === '' ? name : `${folder}/${stem}`
  if (!PAGE_NAMES.includes(target)) return undefined
  return `/manual/${target}${anchor ? `?at=${anchor}` : ''}`
}
