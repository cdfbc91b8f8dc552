import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, type ComputedRef, type Ref } from 'vue'

/** Under a page of `usePages`: a list that got its own scroll bar as it grew would jump to its top. */
const MOST_PLAIN_ROWS = 99
const USUAL_ROW_HEIGHT = 34

export interface RowWindow<Row> {
  isVirtual: ComputedRef<boolean>
  shown: ComputedRef<{ row: Row; index: number }[]>
  /** The height of the rows that are not drawn, above and below. */
  gaps: ComputedRef<{ above: number; below: number }>
  measure: (element: unknown) => void
}

export function useRowWindow<Row>(
  rows: Readonly<Ref<readonly Row[]>>,
  scroller: Readonly<Ref<HTMLElement | null>>,
): RowWindow<Row> {
  const isVirtual = computed(() => rows.value.length > MOST_PLAIN_ROWS)
  let firstHeight = 0
  const measuredAt = new WeakMap<HTMLElement, string | undefined>()
  const virtualizer = useVirtualizer(
    computed(() => ({
      count: rows.value.length,
      enabled: isVirtual.value,
      getScrollElement: () => scroller.value,
      estimateSize: () => firstHeight || USUAL_ROW_HEIGHT,
      initialRect: { width: 0, height: window.innerHeight },
      initialOffset: () => scroller.value?.scrollTop ?? 0,
      overscan: 6,
    })),
  )
  const items = computed(() => (isVirtual.value ? virtualizer.value.getVirtualItems() : []))
  return {
    isVirtual,
    shown: computed(() => {
      const first = items.value[0]?.index ?? 0
      const slice = isVirtual.value
        ? rows.value.slice(first, first + items.value.length)
        : rows.value
      return slice.map((row, offset) => ({ row, index: first + offset }))
    }),
    gaps: computed(() => ({
      above: items.value[0]?.start ?? 0,
      below: virtualizer.value.getTotalSize() - (items.value.at(-1)?.end ?? 0),
    })),
    measure(element) {
      if (!isVirtual.value || !(element instanceof HTMLElement)) return
      if (measuredAt.get(element) === element.dataset.index) return
      // A new row has no height until Vue has put it in the page.
      queueMicrotask(() => {
        if (!element.isConnected) return
        measuredAt.set(element, element.dataset.index)
        firstHeight ||= element.offsetHeight
        virtualizer.value.measureElement(element)
      })
    },
  }
}
