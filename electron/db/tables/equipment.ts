import type { Generated } from 'kysely'
import type { LedgerColumns } from '../schema'

declare module '../schema' {
  interface Tables {
    items: {
      id: Generated<number>
      /** Null in the party's stash. */
      ownerId: number | null
      place: Generated<'equipped' | 'carried' | 'stored'>
      /** Empty when the item goes by its name in the table. */
      name: Generated<string>
      /** Its id in the weapon or armour table. */
      base: string | null
      kind: string
      /** In zeni, at normal quality. */
      basePrice: number | null
      notes: Generated<string>
    }
    item_properties: {
      id: Generated<number>
      itemId: number
      property: string
      skill: string | null
      points: number | null
      label: string | null
      modifiers: string | null
    }
    /** In zeni. The party's purse has no character. */
    purse_lines: LedgerColumns & {
      characterId: number | null
      /** A number shared by the two halves of a transfer, and by no other line. */
      transfer: number | null
    }
  }
}
