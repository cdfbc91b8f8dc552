import { LANGUAGES } from '../../phrases/catalogue'
import { say } from '../../phrases/say'
import { voiceOf } from '../../phrases/voice'

const voices = Object.fromEntries(LANGUAGES.map((language) => [language, voiceOf(language)]))

export const inEnglish = (value) => say(value, voices.en)
export const inFrench = (value) => say(value, voices.fr)

/** The keys of the phrases, anywhere in a value, that have no message. */
export function untranslated(value) {
  if (value === null || typeof value !== 'object') return []
  const { key, values, ...rest } = value
  const isPhrase = typeof key === 'string' && Object.keys(rest).length === 0
  const own = isPhrase && voices.fr.translate(key, {}) === key ? [key] : []
  return [...own, ...Object.values(isPhrase ? (values ?? {}) : value).flatMap(untranslated)]
}
