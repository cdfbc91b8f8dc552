import type { Opportunity } from '@backend/rules/massBattle/opportunity'
import { say, t } from '@/app'

export function trialOf({ roll }: Opportunity): string {
  return roll
    ? t('massBattle.deed.roll', { skill: { skill: roll.skill }, tn: roll.tn })
    : t('massBattle.deed.fight')
}

export function rewardOf(opportunity: Opportunity): string {
  return (['glory', 'honor', 'own', 'enemy', 'ownOnFailure'] as const)
    .filter((part) => opportunity[part] !== 0)
    .map((part) => `${t(`massBattle.reward.${part}`)} ${say({ signed: opportunity[part] })}`)
    .join(' · ')
}
