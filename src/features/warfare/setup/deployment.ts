import type { Setup } from '@backend/rules/warfare/warfareResolver'
import type { api, ResultOf } from '@/app'

export type Deployment = ResultOf<typeof api.warfare.deployment>

export function withUnit(
  { units }: Setup,
  id: string,
  changes: Partial<Setup['units'][number]>,
): Partial<Setup> {
  return { units: units.map((unit) => (unit.id === id ? { ...unit, ...changes } : unit)) }
}
