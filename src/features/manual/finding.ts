import { fold } from '@phrases/fold'
import type { Language } from '@phrases/catalogue'
import { loadPages, type Page } from './pages'

const MOST_FOUND = 4

const folded = new Map<Language, Promise<{ page: Page; title: string; text: string }[]>>()

/** Pages whose title holds every word, then those whose text does. */
export async function findPages(text: string, language: Language): Promise<Page[]> {
  const loading =
    folded.get(language) ??
    loadPages(language).then((pages) =>
      pages.map((page) => ({ page, title: fold(page.title), text: fold(page.text) })),
    )
  folded.set(language, loading)
  const pages = await loading
  const words = fold(text).trim().split(/\s+/)
  const holding = (part: 'title' | 'text'): Page[] =>
    pages.filter((one) => words.every((word) => one[part].includes(word))).map(({ page }) => page)
  return [...new Set([...holding('title'), ...holding('text')])].slice(0, MOST_FOUND)
}
