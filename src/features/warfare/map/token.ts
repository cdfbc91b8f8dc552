import {
  Binoculars,
  BowArrow,
  ChessKnight,
  HandFist,
  Pickaxe,
  Sailboat,
  Shield,
  Skull,
  Sparkles,
  Sword,
  Swords,
  Wheat,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Formation } from '@backend/rules/warfare/formations'
import type { PublicUnit } from '@backend/rules/warfare/view'
import { say, t } from '@/app'
import { facingName } from '../options'

/** A unit as the players see it, with what the GM sees besides. */
export type Shown = PublicUnit & { hidden?: boolean; acted?: boolean; hero?: string | null }

/** Facing north, in a square from −50 to 50. */
export const SHAPES: Record<Formation, string> = {
  battle: 'M-42-26h84v52h-84z',
  column: 'M-24-32h48v74h-48z',
  square: 'M-33-33h66v66h-66z',
  wedge: 'M0-38L42 30h-84z',
  mob: 'M0-32q14-6 20 6 16 2 13 18 9 13-4 22-2 17-18 15-11 9-22 0-17 1-18-15-12-10-4-22-2-16 13-18 7-12 20-6z',
  shieldWall: 'M-42-16h84v42h-84zM-42-32h22v9h-22zM-11-32h22v9h-22zM20-32h22v9h-22z',
  phalanx: 'M-38-22h76v50h-76zM-32-22v-18M-18-22v-18M18-22v-18M32-22v-18',
  skirmish:
    'M-22-24h44v48h-44zM-43-24h11v11h-11zM32-24h11v11h-11zM-43 8h11v11h-11zM32 8h11v11h-11z',
  tortoise: 'M-20-32h40l20 32-20 32h-40l-20-32z',
}

const ICONS: Record<string, Component> = {
  archers: BowArrow,
  horseArchers: BowArrow,
  cavalry: ChessKnight,
  personalGuards: Shield,
  garrison: Shield,
  engineers: Pickaxe,
  scouts: Binoculars,
  guerrillas: Binoculars,
  sailors: Sailboat,
  warships: Sailboat,
  peasantLevies: Wheat,
  support: Wheat,
  ashigaru: Sword,
  monks: HandFist,
  shugenja: Sparkles,
  goblins: Skull,
  oni: Skull,
}

export function iconOf({ type }: Shown): Component {
  return ICONS[type] ?? Swords
}

/** All that its token shows, in words. */
export function describe(unit: Shown): string {
  const { numbers } = unit
  return [
    say(unit.name),
    say(unit.stateName),
    numbers && `${t('warfare.value.health')} ${numbers.health}/${numbers.fullHealth}`,
    numbers?.marks && t('warfare.map.marks', { count: numbers.marks }),
    say(unit.formationName),
    unit.at && t('warfare.map.facing', { facing: facingName(unit.facing) }),
    unit.hidden && t('warfare.map.hidden'),
  ]
    .filter(Boolean)
    .join(' · ')
}
