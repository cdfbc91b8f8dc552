import type { Generated } from 'kysely'

declare module '../schema' {
  interface Tables {
    battle_maps: {
      id: Generated<number>
      width: number
      height: number
      /** A `BattleMap`, as JSON. */
      squares: string
    }
    saved_maps: { id: Generated<number>; name: string; mapId: number }
  }
}
