import { shallowRef } from 'vue'

const MOST_SHOWN = 4

export interface ToastOptions {
  tone?: 'info' | 'good' | 'warn' | 'error'
  action?: { label: string; run: () => unknown }
}

export interface Toast extends ToastOptions {
  id: number
  text: string
}

export const toasts = /* @__PURE__ */ shallowRef<Toast[]>([])
let lastId = 0

export function dismissToast(id: number): void {
  toasts.value = toasts.value.filter((shown) => shown.id !== id)
}

/** Shows a short message in place of any twin, and returns a function that takes it away. */
export function toast(text: string, options: ToastOptions = {}): () => void {
  const id = ++lastId
  const others = toasts.value.filter((shown) => shown.text !== text)
  toasts.value = [...others, { ...options, id, text }].slice(-MOST_SHOWN)
  return () => dismissToast(id)
}
