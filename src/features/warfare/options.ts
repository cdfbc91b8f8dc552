import type { Formation } from '@backend/rules/warfare/formations'
import type { Role } from '@backend/rules/warfare/setup'
import { t } from '@/app'
import type { Option } from '@/ui'
import { FORMATIONS } from './map/shapes'

/** Each value named by the message `<stem>.<value>`. */
export function optionsOf<const T extends string>(stem: string, values: readonly T[]): Option<T>[] {
  return values.map((value) => ({ value, label: t(`${stem}.${value}`) }))
}

const COMPASS = [
  'north',
  'northEast',
  'east',
  'southEast',
  'south',
  'southWest',
  'west',
  'northWest',
]

export function facingName(facing: number): string {
  return t(`warfare.map.compass.${COMPASS[facing]}`)
}

export function facingOptions(): Option<number>[] {
  return COMPASS.map((_, value) => ({ value, label: facingName(value) }))
}

export function formationOptions(): Option<Formation>[] {
  return optionsOf('warfare.formation', FORMATIONS)
}

export function roleOptions(): Option<Role>[] {
  return optionsOf('warfare.role', ['commander', 'subCommander', 'hero'])
}
