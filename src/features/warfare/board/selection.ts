import { createSharedComposable, until } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { Order, Stated } from '@backend/rules/warfare/orders'
import type { OrderChoice, UnitOrders } from '@backend/rules/warfare/ordersFor'
import { api, useLive } from '@/app'

export interface Selection {
  /** A unit or a leader. */
  chosen: Ref<{ encounterId: number; id: string; kind: 'unit' | 'leader' } | undefined>
  /** The order being put together. */
  draft: Ref<Order | undefined>
  /** The GM's word on position, and on the difficulty. */
  stated: Ref<Stated>
  modifier: Ref<number | undefined>
  options: ComputedRef<UnitOrders | undefined>
  choice: ComputedRef<OrderChoice | undefined>
  /** Waits for the chosen unit's options. False if they fail, or if another is chosen first. */
  answered(): Promise<boolean>
  /** Gives a function that brings back the selection as it is now. */
  remember(): () => void
}

export function keyOf({ kind, formation, ladders }: Order): string {
  return [kind, formation, ladders].join()
}

/** Shared by the board and the side panel, for as long as either is on screen. */
export const useSelection = createSharedComposable((): Selection => {
  const chosen: Selection['chosen'] = shallowRef()
  const draft = shallowRef<Order>()
  const stated = shallowRef<Stated>({})
  const modifier = ref<number>()
  const partner = computed(() => draft.value?.partner)
  const { data, error } = useLive(() => {
    if (chosen.value?.kind !== 'unit') return undefined
    const { encounterId: id, id: unit } = chosen.value
    return api.warfare.orders({
      id,
      unit,
      position: stated.value,
      modifier: modifier.value,
      partner: partner.value,
    })
  })
  const options = computed(() => (data.value?.unit === chosen.value?.id ? data.value : undefined))
  const choice = computed(() => {
    const key = draft.value && keyOf(draft.value)
    return options.value?.orders.find(({ order }) => keyOf(order) === key)
  })
  watch(
    chosen,
    () => {
      draft.value = modifier.value = undefined
      stated.value = {}
    },
    { flush: 'sync' },
  )

  async function answered(): Promise<boolean> {
    const asked = chosen.value
    await until(() => options.value || error.value || chosen.value !== asked).toBeTruthy()
    return chosen.value === asked && !!options.value
  }

  function remember(): () => void {
    const was = [chosen.value, draft.value, stated.value, modifier.value] as const
    // `chosen` comes first, for changing it clears the rest.
    return () => ([chosen.value, draft.value, stated.value, modifier.value] = was)
  }

  return { chosen, draft, stated, modifier, options, choice, answered, remember }
})
