import { useElementSize } from '@vueuse/core'
import { reactive, watch, type Ref } from 'vue'
import type { Square } from '@backend/rules/warfare/grid'

const LARGEST = 96
/** Below this many pixels a square, a token cannot be read. */
const LEGIBLE = 22

export interface Camera {
  /** The map's top left corner in its frame, and the side of a square, in pixels. */
  view: { x: number; y: number; cell: number }
  pan(dx: number, dy: number): void
  zoom(factor: number, about?: { x: number; y: number }): void
  showAll(): void
  reveal(square: Square): void
}

/** Until the user moves it, it shows the whole map, or else the `action` if that would be too small. */
export function useCamera(
  frame: Readonly<Ref<HTMLElement | null>>,
  size: () => { width: number; height: number },
  action: () => Square[],
): Camera {
  const { width, height } = useElementSize(frame)
  const view = reactive({ x: 0, y: 0, cell: LEGIBLE })
  let free = false
  const fitting = (across: number, down: number): number =>
    Math.min(LARGEST, width.value / across, height.value / down)
  const whole = (): number => fitting(size().width, size().height)

  function place(x: number, y: number): void {
    const within = (offset: number, room: number): number =>
      room >= 0 ? room / 2 : Math.max(room, Math.min(0, offset))
    view.x = Math.round(within(x, width.value - size().width * view.cell))
    view.y = Math.round(within(y, height.value - size().height * view.cell))
  }

  function settle(): void {
    if (width.value === 0 || height.value === 0) return
    if (free) return place(view.x, view.y)
    const squares = action()
    view.cell = whole()
    if (view.cell >= LEGIBLE || squares.length === 0) return place(0, 0)
    const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)]
    const span = (all: number[]): number => Math.max(...all) - Math.min(...all) + 5
    const middle = (all: number[]): number => (Math.max(...all) + Math.min(...all) + 1) / 2
    view.cell = Math.max(view.cell, Math.min(2 * LEGIBLE, fitting(span(xs), span(ys))))
    place(width.value / 2 - middle(xs) * view.cell, height.value / 2 - middle(ys) * view.cell)
  }

  watch([width, height], settle)
  watch([() => size().width, () => size().height], () => {
    free = false
    settle()
  })

  return {
    view,
    pan(dx, dy) {
      const { x, y } = view
      place(x + dx, y + dy)
      free ||= view.x !== x || view.y !== y
    },
    zoom(factor, { x, y } = { x: width.value / 2, y: height.value / 2 }) {
      free = true
      const before = view.cell
      view.cell = Math.max(whole(), Math.min(LARGEST, before * factor))
      const grown = view.cell / before
      place(x - (x - view.x) * grown, y - (y - view.y) * grown)
    },
    showAll() {
      view.cell = whole()
      free = view.cell < LEGIBLE
      place(0, 0)
    },
    reveal({ x, y }) {
      const { cell } = view
      const shown = (offset: number, at: number, room: number): number =>
        Math.min(Math.max(offset, (1 - at) * cell), room - (at + 2) * cell)
      place(shown(view.x, x, width.value), shown(view.y, y, height.value))
    },
  }
}
