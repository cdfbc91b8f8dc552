import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { baseCompile } from '@intlify/message-compiler'
import { expect, test } from 'vitest'
import { BACKEND_MESSAGES } from '../phrases/backendMessages'
import { catalogueOf } from '../phrases/catalogue'

const screens = import.meta.glob(['../src/**/messages.ts', '../src/**/messages/*.ts'], {
  eager: true,
  import: 'default',
})
const all = { ...BACKEND_MESSAGES, ...screens }
const english = catalogueOf(all, 'en')
const french = catalogueOf(all, 'fr')

const sourcesOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ts|vue)$/.test(name))
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), 'utf8') }))

/** Keys that the code asks for and the catalogue lacks. A key with a `${…}` needs its beginning. */
function missing(folder, catalogue) {
  const keys = Object.keys(catalogue)
  return sourcesOf(folder).flatMap(({ path, text }) =>
    [...text.matchAll(/\b(?:t|phrase|refuse)\(\s*['`](\w+\.[\w.-]*)(\$?)/g)]
      .filter(([, key, open]) =>
        open ? !keys.some((known) => known.startsWith(key)) : !(key in catalogue),
      )
      .map(([, key]) => `${path}: ${key}`),
  )
}

const placeholders = (message) => [...new Set(message.match(/\{\w+\}/g))].sort().join()

test('every key that the backend uses has a message', () => {
  expect(missing('electron', catalogueOf(BACKEND_MESSAGES, 'en'))).toEqual([])
})

test('every key that a screen uses has a message', () => {
  expect(missing('src', english)).toEqual([])
})

test('no two files give the same key', () => {
  const keys = Object.entries(all).flatMap(([path, messages]) =>
    Object.keys(catalogueOf({ [path]: messages }, 'en')),
  )
  const seen = new Set()
  expect(keys.filter((key) => seen.has(key) || !seen.add(key))).toEqual([])
})

test('each message has a French text with the same placeholders as the English', () => {
  const unlike = Object.keys(english).filter(
    (key) =>
      !english[key] || !french[key] || placeholders(english[key]) !== placeholders(french[key]),
  )
  expect(unlike).toEqual([])
})

test('each message compiles', () => {
  const faults = []
  for (const message of [...Object.values(english), ...Object.values(french)]) {
    baseCompile(message, { onError: () => faults.push(message) })
  }
  expect(faults).toEqual([])
})
