import { expect, test } from 'vitest'
import { inEnglish, inFrench } from './support/phrases'

const fateOf = (name) => ({ key: 'character.did.fate', values: { name } })

test.each([
  ['Akodo', 'Destin d’Akodo'],
  ['Ōtomo', 'Destin d’Ōtomo'],
  ['Hida', 'Destin de Hida'],
  ['Yoritomo', 'Destin de Yoritomo'],
  ['Fils de Akodo', 'Destin de Fils de Akodo'],
])('French elides before a vowel, and leaves the name %s as typed', (name, said) => {
  expect(inFrench(fateOf(name))).toBe(said)
  expect(inEnglish(fateOf(name))).toBe(`Fate of ${name}`)
})

test('a name that follows no “de” is left alone', () => {
  const told = {
    key: 'character.told.inherits',
    values: { heir: 'Ume', name: 'Isawa', what: 'un arc' },
  }
  expect(inFrench(told)).toMatch(/^Ume hérite d’Isawa\s: un arc$/)
})
