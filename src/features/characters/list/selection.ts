import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { api, useLive, type InputOf, type ResultOf } from '@/app'

type Filter = InputOf<typeof api.characters.matching>
type Selected = ResultOf<typeof api.characters.matching>[number]

export interface Selection {
  /** Those ticked, drawn or not, who still exist. */
  chosen: ComputedRef<Selected[]>
  /** How many the list holds, in pages not yet loaded too. */
  total: ComputedRef<number>
  has(id: number): boolean
  toggle(id: number): void
  /** Ticks from the row last toggled, or else `start`, to this one. */
  extend(id: number, start?: number): void
  all(): Promise<void>
  clear(): void
}

/** The characters ticked in a list. Another filter empties it, so that none is out of sight. */
export function useSelection(rows: () => { id: number }[], filter: () => Filter): Selection {
  const ticked = shallowRef<ReadonlySet<number>>(new Set())
  /** Where a range starts, and what was ticked before it: a range can shrink as well as grow. */
  let anchor: { id: number; besides: ReadonlySet<number> } | undefined

  const isActive = computed(() => ticked.value.size > 0)
  const { data: listed } = useLive(() =>
    isActive.value ? api.characters.matching(filter()) : undefined,
  )

  function set(ids: Iterable<number>): void {
    ticked.value = new Set(ids)
    anchor = undefined
  }

  function toggle(id: number): void {
    const besides = new Set(ticked.value)
    if (!besides.delete(id)) besides.add(id)
    ticked.value = besides
    anchor = { id, besides }
  }

  function extend(id: number, start = id): void {
    const ids = rows().map((row) => row.id)
    if (!anchor || !ids.includes(anchor.id)) anchor = { id: start, besides: ticked.value }
    const ends = [ids.indexOf(anchor.id), ids.indexOf(id)]
    const range = ids.slice(Math.min(...ends), Math.max(...ends) + 1)
    ticked.value = new Set([...anchor.besides, ...range])
  }

  async function all(): Promise<void> {
    const asked = JSON.stringify(filter())
    const everyone = await api.characters.matching(filter())
    if (asked === JSON.stringify(filter())) set(everyone.map(({ id }) => id))
  }

  watch(filter, () => set([]))
  return {
    chosen: computed(() => listed.value?.filter(({ id }) => ticked.value.has(id)) ?? []),
    total: computed(() => listed.value?.length ?? 0),
    has: (id) => ticked.value.has(id),
    clear: () => set([]),
    ...{ toggle, extend, all },
  }
}
