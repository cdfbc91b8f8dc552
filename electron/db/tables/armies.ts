import type { Generated } from 'kysely'
import type { Flag, LedgerColumns } from '../schema'

declare module '../schema' {
  interface Tables {
    armies: {
      id: Generated<number>
      name: string
      faction: Generated<string>
      notes: Generated<string>
    }
    officers: {
      id: Generated<number>
      armyId: number
      role: 'general' | 'officer'
      characterId: number | null
      /** Shown when there is no character, or no longer one. */
      name: string
      title: Generated<string>
    }
    units: {
      id: Generated<number>
      armyId: number
      name: string
      elite: Generated<Flag>
      supernatural: Generated<Flag>
      shadowlands: Generated<Flag>
      /** `UnitValues`, as JSON. */
      warfare: Generated<string>
      notes: Generated<string>
    }
    /** Recruits are positive, losses negative. */
    troop_lines: LedgerColumns & { unitId: number }
    /** Until `day`, the unit served in another army. */
    unit_moves: { id: Generated<number>; unitId: number; day: number; fromArmyId: number | null }
    own_unit_types: {
      id: Generated<number>
      name: string
      /** A `UnitType` without its id and names, as JSON. */
      definition: string
    }
  }
}
