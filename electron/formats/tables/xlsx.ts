import { refuse } from '../../rules/refusal'
import { LIMITS } from '../limits'
import { parseXml, tagsAt, type Tag } from '../reading/xml'
import { cleanCell, gridOf, type Grid, type GridRow } from './grid'

export const WORKBOOK = 'xl/workbook.xml'
const DAY = 86_400_000
/** The formats that a workbook uses by number alone. */
const BUILT_IN_DATES = new Map([
  [14, 'd'],
  [15, 'd'],
  [16, 'd'],
  [17, 'my'],
  [22, 'd'],
])

/** What a cell's format adds to the meaning of its number. */
interface Style {
  /** How much of `2024-01-31` it shows. */
  dateLength?: number
  coin?: string
}

interface Workbook {
  strings: string[]
  styles: Style[]
  epoch: number
}

/** Phonetic guides, which are in `rPh`, are left out. */
function richText(tag: Tag | undefined): string {
  return [...tagsAt(tag, 't'), ...tagsAt(tag, 'r', 't')]
    .map(({ text }) => text)
    .join('')
    .replace(/_x([0-9A-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
}

function styleOf(code: string): Style {
  const signs = code.replace(/"[^"]*"|\[[^\]]*\]|\\.|^standard$/gi, '')
  const coin = /\b(koku|bu|zeni)s?\b/i.exec(code.replaceAll('\\', ''))?.[1]
  if (/d/i.test(signs)) return { dateLength: 10 }
  return /y/i.test(signs) ? { dateLength: /m/i.test(signs) ? 7 : 4 } : { coin }
}

function stylesOf(styles: Tag | undefined): Style[] {
  const codes = new Map(
    tagsAt(styles, 'numFmts', 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  )
  return tagsAt(styles, 'cellXfs', 'xf').map(({ attributes: { numFmtId } }) =>
    styleOf(codes.get(numFmtId)?.slice(0, 255) ?? BUILT_IN_DATES.get(Number(numFmtId)) ?? ''),
  )
}

/** A formula that no spreadsheet has worked out is shown as it stands, and never run. */
function pendingFormula(cell: Tag): string {
  const formula = tagsAt(cell, 'f')[0]?.text
  return formula && cell.attributes.t !== 'str' && !tagsAt(cell, 'v')[0]?.text ? `=${formula}` : ''
}

function textOf(cell: Tag, { strings, styles, epoch }: Workbook): string {
  const { t: type = 'n', s: style } = cell.attributes
  const value = tagsAt(cell, 'v')[0]?.text ?? ''
  if (type === 'inlineStr') return richText(tagsAt(cell, 'is')[0])
  if (value === '') return pendingFormula(cell)
  if (type === 's') return strings[Number(value)] ?? refuse('imports.brokenZip')
  if (type === 'b') return value === '1' ? 'true' : 'false'
  if (type === 'd') return value.slice(0, 10)
  if (type !== 'n') return value
  const date = new Date(epoch + Math.floor(Number(value)) * DAY)
  const { dateLength, coin } = styles[Number(style)] ?? {}
  if (dateLength && !Number.isNaN(date.getTime())) return date.toISOString().slice(0, dateLength)
  return `${Number(Number(value).toPrecision(15))} ${coin ?? ''}`
}

function columnAt(reference: string): number {
  const letters = /^[A-Z]+/.exec(reference)?.[0] ?? ''
  return [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)
}

/** The last row of each merged range, by the row and column of its first cell. */
function mergesOf(sheet: Tag | undefined): Map<string, number> {
  return new Map(
    tagsAt(sheet, 'mergeCells', 'mergeCell').map(({ attributes: { ref = '' } }) => {
      const [first, last] = ref.match(/\d+/g) ?? []
      return [`${first} ${columnAt(ref)}`, Number(last)]
    }),
  )
}

function rowsOf(sheet: Tag | undefined, workbook: Workbook): GridRow[] {
  const merges = mergesOf(sheet)
  const above: ({ text: string; until: number } | undefined)[] = []
  let number = 0
  return tagsAt(sheet, 'sheetData', 'row').map((row) => {
    number = Number(row.attributes.r) || number + 1
    const cells: string[] = []
    let column = 0
    for (const cell of tagsAt(row, 'c')) {
      column = columnAt(cell.attributes.r ?? '') || column + 1
      const text = cleanCell(textOf(cell, workbook))
      if (text && column > LIMITS.columns)
        refuse('imports.tooManyColumns', { most: LIMITS.columns })
      if (!text) continue
      cells[column - 1] = text
      const until = merges.get(`${number} ${column}`)
      if (until) above[column - 1] = { text, until }
    }
    const merged =
      cells.length > 0 ? above.map((one) => (one && one.until >= number ? one.text : '')) : []
    return {
      number,
      cells: Array.from(cells, (text) => text ?? ''),
      merged,
      uncomputed: tagsAt(row, 'c').some(pendingFormula),
    }
  })
}

/** Each sheet of a workbook that is not hidden. */
export function readWorkbook(files: Map<string, Uint8Array>): Grid[] {
  const part = (path: string): Tag | undefined => {
    const bytes = files.get(path)
    return bytes && parseXml(bytes, path)
  }
  const book = part(WORKBOOK)
  const from1904 = /^(1|true)$/.test(tagsAt(book, 'workbookPr')[0]?.attributes.date1904 ?? '')
  const workbook = {
    strings: tagsAt(part('xl/sharedStrings.xml'), 'si').map(richText),
    styles: stylesOf(part('xl/styles.xml')),
    epoch: from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  }
  const links = tagsAt(part('xl/_rels/workbook.xml.rels'), 'Relationship')
  const targets = new Map(links.map(({ attributes }) => [attributes.Id, attributes.Target]))
  const read = new Set<string>()
  return tagsAt(book, 'sheets', 'sheet').flatMap(({ attributes }) => {
    const link = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1]
    const path = `xl/${targets.get(link)?.replace(/^\/xl\//, '')}`
    if (/hidden/i.test(attributes.state ?? '') || read.has(path)) return []
    read.add(path)
    return gridOf(
      attributes.name ?? '',
      rowsOf(part(path) ?? refuse('imports.brokenZip'), workbook),
    )
  })
}
