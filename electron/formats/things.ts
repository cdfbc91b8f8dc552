import type { ArmorStats, WeaponStats } from '../rules/equipment/gear'
import { kindInTable, type ItemKind, type Place } from '../rules/equipment/kinds'
import { TABLE_ITEMS, type TableItem } from '../rules/equipment/tables'
import { squash } from './spelling'

/** An item as a file gives it. */
export interface Thing {
  name: string
  kind: ItemKind
  base?: string
  basePrice?: number
  weapon?: Partial<WeaponStats>
  armor?: Partial<ArmorStats>
  notes?: string
  place?: Place
}

const LISTED = new Map(
  [...TABLE_ITEMS.values()].flatMap((item) =>
    [item.name.en, item.name.fr].map((name) => [squash(name), item] as const),
  ),
)

export function listedItem(name: string): TableItem | undefined {
  return LISTED.get(squash(name.replace(/armour/i, 'armor').replace(/, ranged$/, '')))
}

function defined<Values extends object>(values: Values): Partial<Values> {
  const kept: Partial<Values> = {}
  for (const key in values) if (values[key] !== undefined) kept[key] = values[key]
  return kept
}

/** A line of the tables goes by its name there, in the reader's language. */
export function thingNamed(name: string, kind?: ItemKind): Thing {
  const listed = listedItem(name)
  if (!listed || (kind && kind !== kindInTable(listed))) return { name, kind: kind ?? 'other' }
  return { name: '', base: listed.id, kind: kindInTable(listed) }
}

export function diceIn(text: string): Pick<WeaponStats, 'rolled' | 'kept' | 'flat'> | undefined {
  const wounds = /^(\d{1,3}) ?w$/i.exec(text)?.[1]
  if (wounds) return { rolled: 0, kept: 0, flat: Number(wounds) }
  const [, rolled, kept, flat = 0] =
    /^(\d\d?) ?[kg] ?(\d\d?)(?: ?\+ ?(\d{1,3}))?$/i.exec(text) ?? []
  return rolled ? { rolled: Number(rolled), kept: Number(kept), flat: Number(flat) } : undefined
}

export function sizeAmong(words: string[]): WeaponStats['size'] | undefined {
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word))
  if (has(/^(small|petite)$/i)) return 'small'
  if (has(/^(large|grande)$/i)) return 'large'
  return has(/^(medium|moyenne)$/i) ? 'medium' : undefined
}

export function weaponNamed(name: string, stats: Partial<WeaponStats>): Thing {
  const thing = thingNamed(name, 'weapon')
  const bow = stats.bowStrength ? { ranged: true, melee: false } : {}
  const edged = ['kenjutsu', 'knives'].includes(stats.skill ?? '') && stats.size !== 'large'
  const weapon = thing.base ? defined(stats) : { edged, ...bow, ...defined(stats) }
  return { ...thing, weapon, place: 'equipped' }
}

export function armorNamed(name: string, stats: Partial<ArmorStats>): Thing {
  const thing = thingNamed(name, 'armor')
  const heavy = !thing.base && (stats.armorTn ?? 0) >= 10
  const armor = defined({ ...stats, weight: heavy ? ('heavy' as const) : undefined })
  return { ...thing, armor, place: 'equipped' }
}
