import { voidPointsLeft } from '../character/samurai'
import { woundLevel, woundTrack, type WoundLevel, type WoundTrack } from '../character/wounds'
import type { Combatant, Side } from './combatant'

/** A combatant as a board draws them. */
export interface Figure {
  id: string
  characterId: number | null
  name: string
  side: Side
  player: boolean
  hidden: boolean
  track: WoundTrack
  voidPoints: { left: number; most: number }
}

export function figureOf({ id, characterId, side, player, hidden, samurai }: Combatant): Figure {
  const voidPoints = { left: voidPointsLeft(samurai), most: samurai.traits.void }
  return {
    id,
    characterId,
    name: samurai.name,
    side,
    player,
    hidden,
    track: woundTrack(samurai),
    voidPoints,
  }
}

/** Players see how hurt anyone looks, and the numbers of their own characters alone. */
export interface PublicFigure extends Pick<Figure, 'id' | 'name' | 'side'> {
  level: WoundLevel
  own: Pick<Figure, 'track' | 'voidPoints'> | null
}

export function publicFigures(combatants: readonly Combatant[]): PublicFigure[] {
  return combatants
    .filter(({ hidden }) => !hidden)
    .map((combatant) => {
      const { id, name, side, player, track, voidPoints } = figureOf(combatant)
      return {
        id,
        name,
        side,
        level: woundLevel(combatant.samurai),
        own: player ? { track, voidPoints } : null,
      }
    })
}
