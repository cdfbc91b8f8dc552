import { refuse } from '../../rules/refusal'
import { LIMITS } from '../limits'
import { parseXml, tagsAt, type Tag } from '../reading/xml'
import { cleanCell, gridOf, type Grid, type GridRow } from './grid'

export const WORKBOOK = 'xl/workbook.xml'
const DAY = 86_400_000

interface Workbook {
  strings: string[]
  /** By the index of a cell's style. */
  isDate: boolean[]
  epoch: number
}

/** Phonetic guides, which are in `rPh`, are left out. */
function richText(tag: Tag | undefined): string {
  return [...tagsAt(tag, 't'), ...tagsAt(tag, 'r', 't')]
    .map(({ text }) => text)
    .join('')
    .replace(/_x([0-9A-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
}

function dateStyles(styles: Tag | undefined): boolean[] {
  const codes = new Map(
    tagsAt(styles, 'numFmts', 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  )
  return tagsAt(styles, 'cellXfs', 'xf').map(({ attributes: { numFmtId } }) => {
    const code = codes
      .get(numFmtId)
      ?.slice(0, 255)
      .replace(/"[^"]*"|\[[^\]]*\]|\\./g, '')
    return code === undefined ? /^(1[4-7]|22)$/.test(numFmtId ?? '') : /[dy]/i.test(code)
  })
}

function textOf(cell: Tag, { strings, isDate, epoch }: Workbook): string {
  const { t: type = 'n', s: style } = cell.attributes
  const value = tagsAt(cell, 'v')[0]?.text ?? ''
  const formula = tagsAt(cell, 'f')[0]?.text
  if (type === 'inlineStr') return richText(tagsAt(cell, 'is')[0])
  // A formula that no spreadsheet has worked out is shown as it stands, and never run.
  if (value === '') return formula && type !== 'str' ? `=${formula}` : ''
  if (type === 's') return strings[Number(value)] ?? refuse('imports.brokenZip')
  if (type === 'b') return value === '1' ? 'true' : 'false'
  if (type !== 'n') return value
  const date = new Date(epoch + Math.floor(Number(value)) * DAY)
  if (isDate[Number(style)] && date.getTime()) return date.toISOString().slice(0, 10)
  return String(Number(Number(value).toPrecision(15)))
}

function rowsOf(sheet: Tag | undefined, workbook: Workbook): GridRow[] {
  let number = 0
  return tagsAt(sheet, 'sheetData', 'row').map((row) => {
    number = Number(row.attributes.r) || number + 1
    const cells: string[] = []
    let column = 0
    for (const cell of tagsAt(row, 'c')) {
      const letters = /^[A-Z]+/.exec(cell.attributes.r ?? '')?.[0] ?? ''
      column =
        [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) || column + 1
      const text = cleanCell(textOf(cell, workbook))
      if (text && column > LIMITS.columns)
        refuse('imports.tooManyColumns', { most: LIMITS.columns })
      if (text) cells[column - 1] = text
    }
    return { number, cells: Array.from(cells, (text) => text ?? '') }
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
    isDate: dateStyles(part('xl/styles.xml')),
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
