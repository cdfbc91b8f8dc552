import { computed, type ComputedRef } from 'vue'
import { useApp } from '@/app'

export interface Unfinished<Form> {
  form: Form
  /** True once it differs from a blank one. */
  begun: ComputedRef<boolean>
  clear(): void
}

/**
 * A form that outlives its page, one for each campaign and `variant`: the GM may leave to look
 * something up, or to add a school. `blank` makes a reactive object.
 */
export function unfinished<Form extends object>(
  blank: () => Form,
): (variant?: string) => Unfinished<Form> {
  const kept = new Map<string, Form>()
  return (variant = '') => {
    const key = `${variant} ${useApp().path}`
    const form = kept.get(key) ?? blank()
    kept.set(key, form)
    return {
      form,
      begun: computed(() => JSON.stringify(form) !== JSON.stringify(blank())),
      clear: () => void Object.assign(form, blank()),
    }
  }
}
