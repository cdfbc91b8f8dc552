import { computed, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { Square } from '@backend/rules/warfare/grid'
import type { Camera } from './camera'
import { useCarrying, type Carrying, type Pointer } from './carrying'
import { isSame } from './squares'
import type { Shown } from './token'

/** A press that strays by fewer pixels is still a click. */
const SLIP = 5

export interface Surface {
  frame: Readonly<Ref<HTMLElement | null>>
  camera: Camera
  squareUnder(pointer: Pointer): Square | undefined
  painting(): boolean
  /** The token that can be taken from this square. */
  tokenOn(square: Square | undefined): Shown | undefined
  pick(square: Square): void
  release(): void
  lift(unit: Shown): void
  drop(unit: Shown, square: Square): void
  putBack(): void
}

export interface Gestures {
  cursor: Ref<Square | undefined>
  held: Carrying['held']
  overToken: ComputedRef<boolean>
  press(event: PointerEvent): void
  move(event: PointerEvent): void
  release(event: PointerEvent): void
  /** Puts back the token in hand. The rest of the press does nothing. */
  cancel(): void
}

type Press =
  | { does: 'paint' | 'nothing' }
  | { does: 'pan'; from: Pointer; moved: boolean }
  | { does: 'carry'; from: Pointer; unit: Shown }

/** What the pointer does on a map: it clicks, pans, paints or carries a token. */
export function useGestures(surface: Surface): Gestures {
  const { frame, camera, squareUnder } = surface
  const cursor = shallowRef<Square>()
  const { held, carry, letGo } = useCarrying(frame, camera, follow)
  let pressed: Press | undefined

  /** True if the cursor changed squares. Out of the frame, a token is over no square. */
  function follow(pointer: Pointer): boolean {
    const square = held.value?.inside === false ? undefined : squareUnder(pointer)
    if (isSame(square, cursor.value)) return false
    cursor.value = square
    return true
  }

  function cancel(): void {
    if (!held.value) return
    pressed = { does: 'nothing' }
    letGo()
    surface.putBack()
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary) return
    frame.value?.setPointerCapture(event.pointerId)
    follow(event)
    const unit = event.button === 0 && surface.tokenOn(cursor.value)
    if (event.button === 0 && surface.painting()) {
      pressed = { does: 'paint' }
      if (cursor.value) surface.pick(cursor.value)
    } else if (unit) pressed = { does: 'carry', from: event, unit }
    else pressed = { does: 'pan', from: event, moved: false }
  }

  function move(event: PointerEvent): void {
    if (!event.isPrimary) return
    if (pressed?.does !== 'pan' && pressed?.does !== 'carry') {
      if (follow(event) && pressed?.does === 'paint' && cursor.value) surface.pick(cursor.value)
      return
    }
    const [dx, dy] = [event.clientX - pressed.from.clientX, event.clientY - pressed.from.clientY]
    const slight = Math.hypot(dx, dy) < SLIP
    if (pressed.does === 'pan') {
      if (slight && !pressed.moved) return
      pressed = { does: 'pan', from: event, moved: true }
      return camera.pan(dx, dy)
    }
    // A token is lifted only as it leaves its square, so that an unsteady click stays a click.
    const lifting = !held.value
    if (lifting && (slight || isSame(squareUnder(event), pressed.unit.at))) return
    carry(pressed.unit, event)
    follow(event)
    if (lifting) surface.lift(pressed.unit)
  }

  function release(event: PointerEvent): void {
    if (!event.isPrimary) return
    const meant = event.button === 0 && event.type === 'pointerup'
    const still = pressed?.does === 'carry' || (pressed?.does === 'pan' && !pressed.moved)
    if (held.value) {
      const { unit } = held.value
      follow(event)
      letGo()
      if (meant && cursor.value && !isSame(cursor.value, unit.at)) surface.drop(unit, cursor.value)
      else surface.putBack()
    } else if (meant && still && cursor.value) surface.pick(cursor.value)
    pressed = undefined
    surface.release()
  }

  const overToken = computed(() => !!surface.tokenOn(cursor.value))
  return { cursor, held, overToken, press, move, release, cancel }
}
