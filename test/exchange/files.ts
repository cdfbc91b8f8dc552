import { strToU8, zipSync } from 'fflate'
import { inEnglish } from '../support/phrases'

export function source(content, more = {}) {
  const raw = typeof content === 'string' || content instanceof Uint8Array
  const bytes = Buffer.from(raw ? content : JSON.stringify(content))
  return { name: 'given.dat', content: bytes.toString('base64'), ...more }
}

export const warningsOf = ({ warnings }) => warnings.map(inEnglish).join('\n')
export const textOf = ({ content }) => Buffer.from(content, 'base64').toString()

export function zipOf(files) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  )
}

export * from './fixtures'
