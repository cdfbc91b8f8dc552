import { inject, type InjectionKey, type Ref } from 'vue'
import type { api, ResultOf } from '@/app'

export type Sheet = ResultOf<typeof api.characters.sheet>
export type Rolls = ResultOf<typeof api.characters.rolls>

export const OPEN_SHEET: InjectionKey<Readonly<Ref<Sheet>>> = Symbol('sheet')

/** The sheet that the page shows, asked for once and shared by its tabs and dialogs. */
export function useSheet(): Readonly<Ref<Sheet>> {
  const sheet = inject(OPEN_SHEET)
  if (!sheet) throw new Error('No sheet is open')
  return sheet
}
