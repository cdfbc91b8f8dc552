import { parseMoney } from '../../rules/money/coins'
import { phrase, type Value } from '../../rules/phrase'
import { refuse } from '../../rules/refusal'
import type { Warn } from '../reading/text'
import { squash } from '../spelling'
import { fieldName, wordings, type Field } from './columns'
import type { GridRow } from './grid'
import type { Table } from './table'

const NOTHING = /^([-–—?]|n\/a|null|none|aucune?)?$/i
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]{3,7}[!?]|#+)$/
const YES = ['yes', 'y', 'true', '1', 'x', 'oui', 'o', 'vrai']
const NO = ['no', 'n', 'false', '0', 'non', 'faux']

/** One row, read field by field. A cell that makes no sense is refused with its column and text. */
export class Cells {
  constructor(
    private readonly table: Table,
    private readonly row: GridRow,
    readonly warn: Warn,
  ) {}

  /** A name that is merged over several rows does not make several things. */
  private given(field: Field): string {
    const at = this.table.columns.indexOf(field)
    const shared = field === 'name' || field === 'title' ? '' : this.row.merged?.[at]
    return this.row.cells[at] || shared || ''
  }

  text(field: Field): string {
    const text = this.given(field)
    return SPREADSHEET_ERROR.test(text) ? this.refuse(field, 'error') : text
  }

  /** Empty also for a dash or "N/A". */
  value(field: Field): string {
    const text = this.text(field)
    return NOTHING.test(text) ? '' : text.replace(/\s+/g, ' ')
  }

  needed(field: Field): string {
    return this.text(field).replace(/\s+/g, ' ') || this.refuse(field, 'empty')
  }

  refuse(field: Field, why: string, values: Record<string, Value> = {}): never {
    const text = this.given(field).slice(0, 80)
    return refuse(`imports.cell.${why}`, { column: fieldName(field), text, ...values })
  }

  /** In plain digits, with no exponent. */
  private figures(field: Field): string {
    const given = this.value(field).normalize('NFKC').replace(/^['+]/, '')
    return /^\d([.,]\d+)?e[+-]?\d\d?$/i.test(given)
      ? Number(given.replace(',', '.')).toFixed(2)
      : given
  }

  /** `1 200`, `1,200` and `1.200` can only be twelve hundred, and `3,0` only three. */
  whole(field: Field, least: number, most: number): number | undefined {
    const text = this.figures(field)
    if (text === '') return undefined
    const [, digits] = /^([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*|\d+)(?:[.,]00?)?$/.exec(text) ?? []
    const number = Number(digits?.replace(/\D/g, ''))
    return number >= least && number <= most ? number : this.refuse(field, 'whole', { least, most })
  }

  flag(field: Field): boolean | undefined {
    const word = squash(this.value(field).replace(/[✓✔]/, 'x'))
    if (word === '') return undefined
    return YES.includes(word) || (NO.includes(word) ? false : this.refuse(field, 'flag'))
  }

  /** In zeni. A bare number is in the coin that the heading names, or else in koku. */
  money(field: Field): number | undefined {
    const text = this.figures(field)
    if (text === '') return undefined
    if (/(^|\D)[1-9]\d{0,2}[.,]\d{3}(?![\d.,])/.test(text)) this.refuse(field, 'ambiguous')
    const heading = this.table.headings[this.table.columns.indexOf(field)] ?? ''
    const coin = /\b(bu|zeni)s?\b/i.exec(heading)?.[1]
    return parseMoney(coin && /\d$/.test(text) ? `${text} ${coin}` : text)
  }

  /** An unknown word is reported, and the row goes on without it. */
  choice<Id extends string>(
    field: Field,
    ids: readonly Id[],
    nameOf: (id: Id) => Value,
  ): Id | undefined {
    const text = this.value(field)
    if (text === '') return undefined
    // Whatever the gender or the number.
    const stem = (word: string): string => squash(word).replace(/e{0,2}s?$/, '')
    const found = ids.find((id) =>
      [id, ...wordings(nameOf(id))].some((name) => stem(name) === stem(text)),
    )
    if (!found)
      this.warn(
        phrase('imports.cell.choice', { column: fieldName(field), text, known: ids.map(nameOf) }),
      )
    return found
  }
}
