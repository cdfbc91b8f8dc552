import { reactive } from 'vue'
import type { GuidedForm } from '@backend/api/characters/formShapes'
import { unfinished } from './unfinished'

export const STEPS = ['origin', 'traits', 'skills', 'entries', 'arms'] as const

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
