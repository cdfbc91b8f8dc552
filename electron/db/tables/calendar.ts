import type { Generated } from 'kysely'

declare module '../schema' {
  interface Tables {
    stipends: {
      id: Generated<number>
      /** Null for the party's purse. */
      characterId: number | null
      name: string
      /** Negative for an upkeep. */
      zeni: number
      everyDays: number
      nextDay: number
    }
    /** `day` is the first of a series when it repeats. */
    reminders: { id: Generated<number>; day: number; text: string; everyDays: number | null }
  }
}
