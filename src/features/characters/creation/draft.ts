import type { api, ResultOf } from '@/app'

export type { Wishes } from '@backend/rules/character/plan'
export type Draft = ResultOf<typeof api.characters.draft>
