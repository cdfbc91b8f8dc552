import { computed, type WritableComputedRef } from 'vue'
import { api, useApp } from '@/app'

const LETTER_COUNTRIES = /-(US|CA|MX)$/i

/** The paper last chosen for any printout, or else that of the user's country. */
export function usePaper(): WritableComputedRef<'A4' | 'Letter'> {
  const app = useApp()
  return computed({
    get() {
      const chosen = app.state?.paper ?? 'system'
      if (chosen !== 'system') return chosen
      return LETTER_COUNTRIES.test(navigator.language) ? 'Letter' : 'A4'
    },
    set: (paper) => void api.app.setPreferences({ paper }),
  })
}
