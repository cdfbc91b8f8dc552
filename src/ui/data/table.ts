export type CellValue = string | number | null | undefined

export interface Column<Row> {
  /** Names the column's slot, and the row's property when there is no `value`. */
  key: string
  label: string
  hideLabel?: boolean
  /** What the column sorts by, and shows when it has no slot. */
  value?: (row: Row) => CellValue
  sortable?: boolean
  numeric?: boolean
  width?: string
}

export interface Sort {
  key: string
  descending: boolean
}

export function cellOf<Row extends object>(row: Row, column: Column<Row>): CellValue {
  if (column.value) return column.value(row)
  const value: unknown = Reflect.get(row, column.key)
  return typeof value === 'string' || typeof value === 'number' ? value : undefined
}

/** Empty cells go last in both directions. */
export function sortRows<Row extends object>(
  rows: readonly Row[],
  column: Column<Row>,
  descending: boolean,
  locale: string,
): Row[] {
  const { compare } = new Intl.Collator(locale, { numeric: true, sensitivity: 'base' })
  return rows
    .map((row) => ({ row, cell: cellOf(row, column) ?? '' }))
    .sort(({ cell: a }, { cell: b }) => {
      if (a === '' || b === '') return Number(a === '') - Number(b === '')
      const order = typeof a === 'number' && typeof b === 'number' ? a - b : compare(`${a}`, `${b}`)
      return descending ? -order : order
    })
    .map(({ row }) => row)
}
