import type { Generated } from 'kysely'
import type { Flag } from '../schema'

declare module '../schema' {
  interface Tables {
    /** The roll log, which undo leaves alone. */
    rolls: {
      id: Generated<number>
      day: number
      /** No foreign key holds it: the character may be gone. */
      characterId: number | null
      /** The character's name at the time. */
      who: string
      /** A `Value`, a `Roll` and a `Rolled`, as JSON. */
      what: string
      roll: string
      rolled: string
      /** The total to reach, raises counted. */
      target: number | null
      /** Called raises, and free ones spent on effects. */
      raises: number
      voidPoint: Flag
    }
  }
}
