import { catalogueOf, type Catalogue, type Language, type Messages } from './catalogue'

/** All that the backend can say: refusals, limits, undo labels, logs and the terms of breakdowns. */
export const BACKEND_MESSAGES = import.meta.glob<Messages>(
  ['./messages/*.ts', './messages/*/*.ts'],
  {
    eager: true,
    import: 'default',
  },
)

const catalogues: Partial<Record<Language, Catalogue>> = {}

export function backendCatalogue(language: Language): Catalogue {
  return (catalogues[language] ??= catalogueOf(BACKEND_MESSAGES, language))
}
