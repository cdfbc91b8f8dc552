import type { Generated } from 'kysely'

declare module '../schema' {
  interface Tables {
    /** With no row, the campaign uses the shipped one. */
    battle_lists: {
      id: Generated<number>
      name: 'table' | 'opportunities'
      /** A `BattleTable` or `Opportunities`, as JSON. */
      content: string
    }
  }
}
