import type { Component } from 'vue'

export interface Option<T> {
  value: T
  label: string
  disabled?: boolean
  group?: string
  /** Shown beside the label in a combobox, and searched with it. */
  detail?: string
  icon?: Component
}

export interface Placed<T> {
  option: Option<T>
  index: number
}

/** Objects are compared by content: options are rebuilt whenever their data is reloaded. */
export function indexOfValue<T>(options: readonly Option<T>[], value: T | undefined): number {
  const content = typeof value === 'object' ? JSON.stringify(value) : undefined
  return options.findIndex((option) =>
    content ? JSON.stringify(option.value) === content : option.value === value,
  )
}

export function placed<T>(options: readonly Option<T>[]): Placed<T>[] {
  return options.map((option, index) => ({ option, index }))
}

export function grouped<T>(entries: Placed<T>[]): [group: string, entries: Placed<T>[]][] {
  return [...Map.groupBy(entries, ({ option }) => option.group ?? '')]
}
