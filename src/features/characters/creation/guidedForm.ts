import { reactive } from 'vue'
import type { EntryFields } from '../entries/entryForm'
import type { Sheet } from '../sheet/openSheet'
import type { Wishes } from './draft'
import { unfinished } from './unfinished'

export const STEPS = ['origin', 'traits', 'skills', 'entries', 'arms'] as const

interface GuidedForm {
  step: (typeof STEPS)[number]
  who: Pick<Sheet, 'name' | 'player'>
  origin: Pick<Sheet, 'clan' | 'family' | 'school'>
  casting: Pick<Sheet, 'affinity' | 'deficiency'>
  arms: { weapons: string[]; armor: string | null }
  /** The school's free skills. */
  chosen: (string | null)[]
  wishes: Wishes
  entries: EntryFields[]
}

export const useGuidedForm = unfinished<GuidedForm>(() =>
  reactive<GuidedForm>({
    step: 'origin',
    who: { name: '', player: '' },
    origin: { clan: '', family: null, school: null },
    casting: { affinity: null, deficiency: null },
    arms: { weapons: ['katana', 'wakizashi'], armor: null },
    chosen: [],
    wishes: { traits: {}, skills: {}, emphases: {} },
    entries: [],
  }),
)
