import type { Assault, Engagement } from '@backend/rules/warfare/engagements'
import { t } from '@/app'
import type { Shown } from '../map/token'

/** How a unit is pressed by the assaults that it `suffers`, the worst first. */
export function plightsOf(suffers: readonly Assault[]): string[] {
  return [
    suffers.some(({ surrounded }) => surrounded) && t('warfare.board.surrounded'),
    suffers.some(({ envelops }) => envelops) && t('warfare.lines.enveloped'),
    ...['rear', 'flank'].map(
      (side) => suffers.some(({ aspect }) => aspect === side) && t(`warfare.lines.taken.${side}`),
    ),
  ].filter((plight) => plight !== false)
}

/** All that a line and its mark show, in words. */
export function tell({ contact, assaults }: Engagement, a: Shown, b: Shown): string {
  return [
    contact && t('warfare.lines.contact', { a: a.name, b: b.name }),
    ...assaults.map((assault) => {
      const [{ name }, target] = assault.by === a.id ? [a, b] : [b, a]
      const key = assault.shoots ? 'warfare.lines.shoots' : 'warfare.lines.attacks'
      return [t(key, { name, target: target.name }), ...plightsOf([assault])].join(' · ')
    }),
  ]
    .filter(Boolean)
    .join('. ')
}
