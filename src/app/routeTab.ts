import { computed, type WritableComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import { router } from './router'

/** The chosen tab, kept in the address as `?tab=`, so that links can name it and a reload keeps it. */
export function useRouteTab(first: string): WritableComputedRef<string> {
  const route = useRoute()
  return computed({
    get: () => (typeof route.query.tab === 'string' ? route.query.tab : first),
    set: (tab) => void router.replace({ query: { ...route.query, tab } }),
  })
}
