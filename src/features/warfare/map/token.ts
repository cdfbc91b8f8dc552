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
import type { PublicUnit } from '@backend/rules/warfare/view'
import { say, t } from '@/app'
import { facingName } from '../options'

/** A unit as the players see it, with what the GM sees besides. */
export type Shown = PublicUnit & { hidden?: boolean; acted?: boolean; hero?: string | null }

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
