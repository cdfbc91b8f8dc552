import type { api, ResultOf } from '@/app'

export type Own = ResultOf<typeof api.tables.own>
