import { onScopeDispose, ref, shallowRef, watch, watchEffect, type Ref, type ShallowRef } from 'vue'
import { onNotice } from './client'

export interface Answer<Data> {
  /** Undefined until the first answer, and after a failure. The last answer stays while the next is awaited. */
  data: ShallowRef<Data | undefined>
  error: Ref<string | undefined>
}

type Ask<Data> = () => Promise<Data> | undefined

/**
 * Asks again whenever something that `ask` reads changes, and drops stale answers. For `pure`
 * methods. `ask` returns undefined while there is nothing to ask.
 */
export function useAnswer<Data>(ask: Ask<Data>): Answer<Data> {
  const data = shallowRef<Data>()
  const error = ref<string>()
  let asked = 0
  let shown = 0
  watchEffect(() => {
    const turn = ++asked
    const show = (answer: Data | undefined, failure?: Error): void => {
      if (turn < shown) return
      shown = turn
      data.value = answer
      error.value = failure?.message
    }
    void (ask() ?? Promise.resolve(undefined)).then(show, (failure: Error) =>
      show(undefined, failure),
    )
  })
  return { data, error }
}

/** Like `useAnswer`, and also asks again when the campaign changes, in any window or from outside. */
export function useLive<Data>(ask: Ask<Data>): Answer<Data> {
  const revision = ref(0)
  onScopeDispose(onNotice(() => revision.value++))
  return useAnswer(() => (revision.value >= 0 ? ask() : undefined))
}

const PAGE = 100

/** A live list that grows by a page at each `more()`. A change of `filter` starts it again. */
export function usePages<Row>(
  ask: (page: { limit: number }) => Promise<Row[]> | undefined,
  filter: () => unknown = () => undefined,
): Answer<Row[]> & { more(): void } {
  const limit = ref(PAGE)
  watch(filter, () => (limit.value = PAGE), { flush: 'sync' })
  const answer = useLive(() => ask({ limit: limit.value }))
  const more = (): void => {
    // Doubling keeps the cost of scrolling to the end in proportion to the list.
    if (answer.data.value?.length === limit.value) limit.value = Math.min(100_000, limit.value * 2)
  }
  return { ...answer, more }
}
