import { createTextVNode, renderSlot, type Slot, type VNode } from 'vue'
import { cellOf, type CellValue, type Column } from './table'

interface Props<Row> {
  row: Row
  index: number
  column: Column<Row>
  /** The table's slot for this column. */
  content?: (props: { row: Row; index: number }) => unknown
  figure: (value: NonNullable<CellValue>) => string
}

/** A component of its own, so that scrolling draws the new rows and leaves the others alone. */
export function TableCell<Row extends object>(props: Props<Row>): VNode {
  const { row, index, column, content, figure } = props
  const plain = (): VNode[] => [createTextVNode(figure(cellOf(row, column) ?? ''))]
  return renderSlot({ content: content as Slot | undefined }, 'content', { row, index }, plain)
}
TableCell.props = ['row', 'index', 'column', 'content', 'figure']
