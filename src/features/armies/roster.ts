import { computed, type ComputedRef } from 'vue'
import { api, language, say, t, useLive, type ResultOf } from '@/app'
import type { Option } from '@/ui'

export type Roster = ResultOf<typeof api.armies.get>
export type Unit = Roster['units'][number]

export const FLAGS = ['elite', 'supernatural', 'shadowlands'] as const

export function useTypeOptions(): ComputedRef<Option<string>[]> {
  const { data: types } = useLive(() => api.armies.unitTypes())
  return computed(() =>
    (types.value ?? [])
      .map(({ id, en, fr }) => ({ value: id, label: say({ en, fr }) }))
      .sort((a, b) => a.label.localeCompare(b.label, language.value)),
  )
}

type Choices = ResultOf<typeof api.armies.unitChoices>

export function useUnitChoices(): ComputedRef<{
  abilities: Option<Choices['abilities'][number]>[]
  trainings: Option<Choices['trainings'][number]>[]
  upgrades: Choices['upgrades']
  startingRank: number
}> {
  const { data } = useLive(() => api.armies.unitChoices())
  return computed(() => ({
    abilities: (data.value?.abilities ?? []).map((value) => ({
      value,
      label: t(`warfare.ability.${value}`),
    })),
    trainings: (data.value?.trainings ?? []).map((value) => ({
      value,
      label: t(`warfare.training.${value}`),
    })),
    upgrades: data.value?.upgrades ?? [],
    startingRank: data.value?.startingRank ?? 0,
  }))
}
