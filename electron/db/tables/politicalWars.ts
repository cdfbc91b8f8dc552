import type { Generated } from 'kysely'
import type { Flag } from '../schema'

declare module '../schema' {
  interface Tables {
    political_wars: {
      id: Generated<number>
      name: string
      objective: Generated<string>
      sideA: string
      sideB: string
      victoriesToWin: number | null
    }
    war_battles: {
      id: Generated<number>
      warId: number
      encounterId: number
      /** The battle's first side is the war's second. */
      swapped: Generated<Flag>
    }
  }
}
