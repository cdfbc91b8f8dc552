import { LIMITS } from '../../formats/limits'
import { warnOfGarbledText } from '../../formats/reading/text'
import { Cells } from '../../formats/tables/cells'
import type { TableKind } from '../../formats/tables/columns'
import { bookIn, namesIn, thingIn, unitIn } from '../../formats/tables/records'
import type { Table } from '../../formats/tables/table'
import { TABLE_ITEMS } from '../../rules/equipment/tables'
import { fold } from '../../rules/fold'
import { phrase, type Phrase } from '../../rules/phrase'
import { refuse } from '../../rules/refusal'
import { UNIT_TYPES } from '../../rules/warfare/unitTypes'
import { create as raiseArmy } from '../armies/armies'
import { loadOwnTypes } from '../armies/roster'
import { addUnit, updateUnit } from '../armies/units'
import { perform } from '../frame/method'
import { create as createItem } from '../items/edit'
import { addBook, updateBook } from '../library/books'
import { addCopy } from '../library/copies'
import { addPlace } from '../library/places'
import { attempt } from './attempt'
import { toUpdate } from './namesake'
import type { Importing } from './report'

/** Where rows go that name no army or library. */
export interface Destination {
  fileName: string
  armyId?: number
  libraryId?: number
}

type RowImporter = (importing: Importing, cells: Cells) => Promise<void>
const MOST_OF_A_KIND = 100

async function idsByName(
  { db }: Importing,
  table: 'characters' | 'libraries' | 'armies',
): Promise<Map<string, number>> {
  const rows = await db.selectFrom(table).select(['id', 'name']).orderBy('id', 'desc').execute()
  return new Map(rows.map(({ id, name }) => [fold(name), id]))
}

async function books(start: Importing, { libraryId }: Destination): Promise<RowImporter> {
  const rows = await start.db
    .selectFrom('books')
    .select(['id', 'title'])
    .orderBy('id', 'desc')
    .execute()
  const titles = new Map(rows.map(({ id, title }) => [fold(title), id]))
  const places = await idsByName(start, 'libraries')
  return async (importing, cells) => {
    const book = bookIn(cells, importing.lexicon)
    const id = toUpdate(importing, book.title, titles.get(fold(book.title)))
    if (id) await perform(importing, updateBook, { ...book, id })
    else {
      const { id: bookId } = await perform(importing, addBook, book)
      const names = namesIn(cells.value('library')).map((name) => name.slice(0, 200))
      for (const name of names.slice(0, MOST_OF_A_KIND)) {
        const place = places.get(fold(name)) ?? (await perform(importing, addPlace, { name })).id
        places.set(fold(name), place)
        await perform(importing, addCopy, { bookId, libraryId: place })
      }
      if (names.length === 0) await perform(importing, addCopy, { bookId, libraryId })
    }
    importing.brought.books.push({ title: book.title, thoroughness: book.thoroughness })
  }
}

async function items(start: Importing): Promise<RowImporter> {
  const owners = await idsByName(start, 'characters')
  return async (importing, cells) => {
    const { place, ...thing } = thingIn(cells, importing.lexicon)
    const owner = cells.value('owner')
    const ownerId = owners.get(fold(owner)) ?? null
    if (owner && !ownerId) cells.warn(phrase('imports.cell.owner', { name: owner }))
    const quantity = cells.whole('quantity', 1, 1_000_000) ?? 1
    // Two hundred arrows are one line of the armoury.
    const isLot =
      quantity > 1 &&
      (quantity > MOST_OF_A_KIND || importing.brought.items.length + quantity > LIMITS.rows)
    if (isLot) {
      thing.notes = `× ${quantity}\n${thing.notes ?? ''}`.trim()
      cells.warn(phrase('imports.cell.lot', { quantity }))
    }
    for (let made = 0; made < (isLot ? 1 : quantity); made++) {
      await perform(importing, createItem, {
        ...thing,
        ownerId,
        place: ownerId ? place : undefined,
      })
      importing.brought.items.push({ name: TABLE_ITEMS.get(thing.base ?? '')?.name ?? thing.name })
    }
  }
}

async function units(
  start: Importing,
  { armyId: chosen, fileName }: Destination,
): Promise<RowImporter> {
  const types = [...(await loadOwnTypes(start.db)), ...UNIT_TYPES]
  const armies = await idsByName(start, 'armies')
  const rows = await start.db.selectFrom('units').select(['id', 'armyId', 'name']).execute()
  const held = Map.groupBy(rows, ({ armyId, name }) => `${armyId} ${fold(name)}`)
  return async (importing, cells) => {
    const unit = unitIn(cells, types)
    const named = cells.value('army')
    const name = named || fileName.replace(/(?<=.)\.\w+$/, '').slice(0, 200)
    const armyId =
      (named ? undefined : chosen) ??
      armies.get(fold(name)) ??
      (await perform(importing, raiseArmy, { name })).id
    const id = toUpdate(importing, unit.name, held.get(`${armyId} ${fold(unit.name)}`)?.shift()?.id)
    if (id) await perform(importing, updateUnit, { ...unit, id })
    else await perform(importing, addUnit, { ...unit, armyId })
    if (named || !chosen) armies.set(fold(name), armyId)
    importing.brought.units.push({ name: unit.name })
  }
}

const IMPORTERS: Record<TableKind, (start: Importing, to: Destination) => Promise<RowImporter>> = {
  books,
  items,
  units,
}

/** Gives the number of rows that came in. */
export async function importTable(
  importing: Importing,
  table: Table,
  kind: TableKind,
  to: Destination,
): Promise<number> {
  const { headings, columns, rows } = table
  const importRow = await IMPORTERS[kind](importing, to)
  const unused = headings
    .filter((heading, at) => !columns[at] && rows.some(({ cells }) => cells[at]))
    .map((heading) => heading || '?')
  if (unused.length > 0) importing.warn(phrase('imports.columnsLeftOut', { names: unused }))
  warnOfGarbledText(
    rows.flatMap(({ cells }) => cells),
    importing.warn,
  )
  const width = Math.max(headings.length, columns.length)
  let count = 0
  for (const [at, row] of rows.entries()) {
    importing.progress(at / rows.length)
    const name = phrase('imports.row', { row: String(row.number) })
    const warn = (text: Phrase): void => importing.warn(phrase('imports.about', { name, text }))
    const done = await attempt(importing, name, async () => {
      if (row.cells.slice(width).some(Boolean)) refuse('imports.cell.tooMany')
      if (/^(grand )?tota(l|ux)\W*$/i.test(row.cells.find(Boolean) ?? ''))
        refuse('imports.cell.total')
      if (row.uncomputed) warn(phrase('imports.cell.uncomputed'))
      if (row.unended && row.cells.length < width) warn(phrase('imports.cell.tooFew'))
      await importRow(
        { ...importing, warn, limit: (...limits) => limits.forEach(warn) },
        new Cells(table, row, warn),
      )
    })
    count += Number(done)
  }
  return count
}
