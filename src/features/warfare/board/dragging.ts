import { computed, shallowRef, type ComputedRef } from 'vue'
import type { Square } from '@backend/rules/warfare/grid'
import type { Commanding } from './commanding'

export interface Dragging {
  dragging: ComputedRef<boolean>
  lift(id: string): void
  drop(id: string, to: Square): Promise<void>
  putBack(): void
}

/** A drag is two presses: one on the unit, unless it is selected already, and one on the square. */
export function useDragging({
  unit,
  select,
  pickSquare,
  answered,
  remember,
}: Commanding): Dragging {
  const restore = shallowRef<() => void>()
  return {
    dragging: computed(() => !!restore.value),
    lift(id) {
      restore.value = remember()
      if (unit.value?.id !== id) select(id)
    },
    async drop(id, to) {
      restore.value = undefined
      // A quick hand lets go before the unit's reach is known.
      if ((await answered()) && unit.value?.id === id) await pickSquare(to)
    },
    putBack() {
      restore.value?.()
      restore.value = undefined
    },
  }
}
