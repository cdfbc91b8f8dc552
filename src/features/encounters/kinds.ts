import { Swords } from '@lucide/vue'
import { defineAsyncComponent, type Component } from 'vue'
import type { EncounterKind } from './kind'

const found = import.meta.glob<EncounterKind | EncounterKind[]>('../*/encounterKind.ts', {
  eager: true,
  import: 'default',
})

export const KINDS = Object.values(found)
  .flat()
  .sort((a, b) => a.order - b.order)

export function kindNamed(kind: string): EncounterKind | undefined {
  return KINDS.find((one) => one.kind === kind)
}

export function kindName(kind: string): string {
  return kindNamed(kind)?.name() ?? kind
}

export function kindIcon(kind: string): Component {
  return kindNamed(kind)?.icon ?? Swords
}

const components = new WeakMap<object, Component>()

export function partOfKind(
  kind: string,
  part: 'setup' | 'board' | 'header' | 'side' | 'player',
): Component | undefined {
  const load: (() => Promise<{ default: Component }>) | undefined = kindNamed(kind)?.[part]
  if (!load) return undefined
  const component = components.get(load) ?? defineAsyncComponent(load)
  components.set(load, component)
  return component
}
