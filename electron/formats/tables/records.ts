import { ItemKind, Place } from '../../rules/equipment/kinds'
import { phrase } from '../../rules/phrase'
import type { Lesson } from '../../rules/study/book'
import type { UnitType } from '../../rules/warfare/unitTypes'
import { trainingName, TRAININGS, type Training } from '../../rules/warfare/unitValues'
import type { Lexicon } from '../lexicon'
import { armorNamed, diceIn, thingNamed, weaponNamed, type Thing } from '../things'
import type { Cells } from './cells'

export interface BookRecord {
  title: string
  thoroughness: number
  authors?: string[]
  teaches?: Lesson[]
  published?: string
  theme?: string
  volumes?: number
  rare?: boolean
  notes?: string
}

/** Splits at semicolons, line ends, and commas that follow a rank; never inside brackets. */
function lessonTexts(text: string): string[] {
  const texts = ['']
  let depth = 0
  for (const sign of text) {
    const last = texts.pop() ?? ''
    depth = Math.max(0, depth + Number('(['.includes(sign)) - Number(')]'.includes(sign)))
    const ends = ';\n|'.includes(sign) || (',/'.includes(sign) && /\d/.test(last))
    texts.push(...(ends && depth === 0 ? [last, ''] : [last + sign]))
  }
  return texts.map((one) => one.replace(/\s+/g, ' ').trim()).filter(Boolean)
}

const LESSON = /^(\D+?)[ :=(]*(?:ran[gk] )?(\d+)\)? ?([([][^]*[)\]])?\.?$/i

/** `Art de la Guerre 3; Kenjutsu 2 (Katana)`. What cannot be read is given back. */
function lessonsIn(cells: Cells, lexicon: Lexicon): { teaches: Lesson[]; unread: string[] } {
  const lessons = new Map<string, Lesson>()
  const unread: string[] = []
  if (cells.text('teaches').length > 5000) cells.refuse('teaches', 'long')
  for (const text of lessonTexts(cells.value('teaches') && cells.text('teaches'))) {
    const [, name = '', digits, emphases = ''] = LESSON.exec(text.slice(0, 500)) ?? []
    const rank = Number(digits)
    const found = lexicon.skillWithEmphases(name + emphases)
    if (!found || !(rank >= 1 && rank <= 10)) {
      cells.warn(phrase(name && !found ? 'imports.cell.skill' : 'imports.cell.lesson', { text }))
      unread.push(text)
      continue
    }
    const before = lessons.get(found.skill)
    if (before) cells.warn(phrase('imports.skillTwice', { skill: { skill: found.skill } }))
    lessons.set(found.skill, {
      skill: found.skill,
      rank: Math.max(rank, before?.rank ?? 0),
      emphases: [...(before?.emphases ?? []), ...found.emphases],
    })
  }
  return { teaches: [...lessons.values()], unread }
}

export function namesIn(text: string, signs = /[;\n]/): string[] {
  return text
    .split(signs)
    .map((name) => name.trim())
    .filter(Boolean)
}

export function bookIn(cells: Cells, lexicon: Lexicon): BookRecord {
  const title = cells.needed('title')
  const thoroughness = cells.whole('thoroughness', 1, 10) ?? cells.refuse('thoroughness', 'empty')
  const authors = cells.value('authors') && cells.text('authors')
  const { teaches, unread } = lessonsIn(cells, lexicon)
  return {
    title,
    thoroughness,
    authors: authors
      ? namesIn(authors, /[;\n]/.test(authors) ? undefined : /,| & | et | and /)
      : undefined,
    teaches: teaches.length > 0 ? teaches : undefined,
    published: cells.value('published') || undefined,
    theme: cells.value('theme') || undefined,
    volumes: cells.whole('volumes', 1, 10_000),
    rare: cells.flag('rare'),
    notes: [cells.text('notes'), ...unread].filter(Boolean).join('\n') || undefined,
  }
}

export function thingIn(cells: Cells, lexicon: Lexicon): Thing {
  const name = cells.needed('name')
  const kind = cells.choice('kind', ItemKind.options, (id) => phrase(`equipment.kind.${id}`))
  const dice = cells.value('damage')
    ? (diceIn(cells.value('damage')) ?? cells.refuse('damage', 'dice'))
    : undefined
  const skill = lexicon.skill(cells.value('skill'))
  if (cells.value('skill') && !skill)
    cells.warn(phrase('imports.cell.skill', { text: cells.value('skill') }))
  const [armorTn, reduction] = [cells.whole('armorTn', 0, 100), cells.whole('reduction', 0, 100)]
  const implied = dice ? 'weapon' : armorTn || reduction ? 'armor' : undefined
  if (kind && implied && kind !== implied) cells.refuse('kind', 'kind')
  let thing = thingNamed(name, kind ?? implied)
  if (thing.kind === 'weapon') thing = weaponNamed(name, { ...dice, skill })
  if (thing.kind === 'armor') thing = armorNamed(name, { armorTn, reduction })
  const place = cells.choice('place', Place.options, (id) => phrase(`equipment.place.${id}`))
  return { ...thing, place, basePrice: cells.money('price'), notes: cells.text('notes') }
}

export interface UnitRecord {
  name: string
  headCount?: number
  elite?: boolean
  supernatural?: boolean
  shadowlands?: boolean
  values: { type?: string; training?: Training }
  notes?: string
}

export function unitIn(cells: Cells, types: readonly UnitType[]): UnitRecord {
  const name = cells.needed('name')
  const names = new Map(types.map(({ id, en, fr }) => [id, { en, fr }]))
  const type = cells.choice('unitType', [...names.keys()], (id) => names.get(id) ?? id)
  const training = cells.choice('training', TRAININGS, trainingName)
  return {
    name,
    headCount: cells.whole('headCount', 0, 10_000_000),
    elite: cells.flag('elite'),
    supernatural: cells.flag('supernatural'),
    shadowlands: cells.flag('shadowlands'),
    values: { ...(type && { type }), ...(training && { training }) },
    notes: cells.text('notes') || undefined,
  }
}
