import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { reasonOf } from '../failure'

export const TYPING_PAUSE_MS = 600
/** A saved value is shown this long while the model catches up, so that it does not flicker. */
export const CATCH_UP_MS = 1500

export type Save<T> = (value: T) => unknown

export interface InPlaceSource<T> {
  model: () => T | undefined
  save: () => Save<T> | undefined
  emit: (value: T) => void
  /** Told of a refusal that arrives when the field is no longer there to show it. */
  orphaned?: (reason: string) => void
}

export interface InPlace<T> {
  value: ComputedRef<T | undefined>
  refusal: Ref<string | undefined>
  /** Takes a value that is still being written, and saves it only on `finish`. */
  hold: (value: T) => void
  /** Takes a value that is still being written, and saves it after a pause. */
  type: (value: T) => void
  /** Takes a final value and saves it at once. */
  commit: (value: T) => void
  finish: () => void
  /** Drops whatever is unsaved or refused. */
  revert: () => void
}

interface Edit<T> {
  value: T
  save: Save<T>
}

export function useInPlace<T>(source: InPlaceSource<T>): InPlace<T> {
  const draft = shallowRef<Edit<T>>()
  const refusal = ref<string>()
  let unsent: Edit<T> | undefined
  let queued: Edit<T> | undefined
  let saved: Edit<T> | undefined
  let sending = false
  let writing = false
  let disposed = false

  const pause = useTimeoutFn(flush, TYPING_PAUSE_MS, { immediate: false })
  const catchUp = useTimeoutFn(revert, CATCH_UP_MS, { immediate: false })
  const isBusy = (): boolean => writing || sending
  const isStored = (edit: Edit<T>): boolean =>
    Object.is(edit.value, source.model()) && (!saved || Object.is(edit.value, saved.value))

  function revert(): void {
    pause.stop()
    catchUp.stop()
    draft.value = refusal.value = unsent = queued = saved = undefined
    writing = false
  }

  function settle(): void {
    if (isBusy() || refusal.value || !draft.value || disposed) return
    if (Object.is(draft.value.value, source.model())) revert()
    else catchUp.start()
  }

  async function send(edit: Edit<T>): Promise<void> {
    sending = true
    try {
      await edit.save(edit.value)
      saved = edit
    } catch (failure) {
      refuse(edit, reasonOf(failure))
    }
    sending = false
    advance()
  }

  function refuse(edit: Edit<T>, reason: string | undefined): void {
    if (draft.value !== edit) return
    if (reason === undefined) revert()
    else if (disposed) source.orphaned?.(reason)
    else refusal.value = reason
  }

  function advance(): void {
    if (sending) return
    const next = queued
    queued = undefined
    if (next && !isStored(next)) void send(next)
    else settle()
  }

  function flush(): void {
    pause.stop()
    queued = unsent ?? queued
    unsent = undefined
    advance()
  }

  function hold(value: T): void {
    const save = source.save()
    if (save) {
      pause.stop()
      catchUp.stop()
      draft.value = unsent = { value, save }
      refusal.value = undefined
      writing = true
    }
    source.emit(value)
  }

  function finish(): void {
    writing = false
    flush()
  }

  watch(source.model, (model) => {
    const echoesEarlierSave = saved && refusal.value && Object.is(model, saved.value)
    const echoesRefusal = refusal.value && Object.is(model, draft.value?.value)
    if (!isBusy() && !echoesEarlierSave && !echoesRefusal) revert()
  })

  // A page that is closing will not live to hear the answer to the save under way.
  useEventListener('pagehide', () => {
    sending = false
    finish()
  })

  onScopeDispose(() => {
    disposed = true
    finish()
  })

  return {
    value: computed(() => (draft.value ? draft.value.value : source.model())),
    refusal,
    hold,
    type(value) {
      hold(value)
      if (unsent) pause.start()
    },
    commit(value) {
      hold(value)
      finish()
    },
    finish,
    revert,
  }
}
