import type { Generated } from 'kysely'

declare module '../schema' {
  interface Tables {
    pack_entries: { id: Generated<number>; entryId: number; key: string }
  }
}
