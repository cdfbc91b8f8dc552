import { useRafFn } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'
import type { Camera } from './camera'
import type { Shown } from './token'

/** Held this near the frame's edge, in pixels, a token makes the map slide. */
const MARGIN = 24
const PIXELS_A_MILLISECOND = 0.6
/** A late frame slides the map no further than one of this many milliseconds. */
const LONGEST_FRAME = 50

export interface Pointer {
  clientX: number
  clientY: number
}

export interface Carrying {
  /** The token in hand, in pixels from the frame's top left corner. */
  held: Readonly<Ref<{ unit: Shown; x: number; y: number; inside: boolean } | undefined>>
  carry(unit: Shown, pointer: Pointer): void
  letGo(): void
}

/** A token that follows the pointer. `passing` is told at each frame where the pointer is. */
export function useCarrying(
  frame: Readonly<Ref<HTMLElement | null>>,
  camera: Camera,
  passing: (pointer: Pointer) => void,
): Carrying {
  const held = shallowRef<Carrying['held']['value']>()
  let last: { pointer: Pointer; dx: number; dy: number } | undefined

  const { pause, resume } = useRafFn(
    ({ delta }) => {
      if (!last) return
      passing(last.pointer)
      const step = Math.min(delta, LONGEST_FRAME) * PIXELS_A_MILLISECOND
      if (last.dx || last.dy) camera.pan(last.dx * step, last.dy * step)
    },
    { immediate: false },
  )

  /** From −1 to 1: the deeper into the margin, the faster. */
  const pull = (at: number, room: number): number =>
    (Math.max(0, MARGIN - at) - Math.max(0, MARGIN - (room - at))) / MARGIN

  return {
    held,
    carry(unit, pointer) {
      if (!frame.value) return
      const { left, top, width, height } = frame.value.getBoundingClientRect()
      const [x, y] = [pointer.clientX - left, pointer.clientY - top]
      const inside = x >= 0 && y >= 0 && x < width && y < height
      held.value = { unit, x, y, inside }
      last = { pointer, dx: inside ? pull(x, width) : 0, dy: inside ? pull(y, height) : 0 }
      resume()
    },
    letGo() {
      held.value = last = undefined
      pause()
    },
  }
}
