import { inject, provide, type InjectionKey, type Ref } from 'vue'
import type { api, ResultOf } from '@/app'

export type Encounter = ResultOf<typeof api.encounters.get>

const CURRENT: InjectionKey<Readonly<Ref<Encounter>>> = Symbol('encounter')

export function provideEncounter(encounter: Readonly<Ref<Encounter>>): void {
  provide(CURRENT, encounter)
}

/** The encounter on screen, for any component of a set-up or a board. */
export function useEncounter(): Readonly<Ref<Encounter>> {
  const encounter = inject(CURRENT)
  if (!encounter) throw new Error('This component belongs on an encounter’s screen.')
  return encounter
}
