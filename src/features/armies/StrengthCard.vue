<script setup lang="ts">
import { computed } from 'vue'
import { api, say, t, useApp, useLive } from '@/app'
import { UiCard, UiLineChart } from '@/ui'

const props = defineProps<{ armyId: number }>()
const app = useApp()
const { data: history } = useLive(() => api.armies.strength({ id: props.armyId }))

const points = computed(() => {
  const known = (history.value ?? []).map(({ day, strength }) => ({ x: day, y: strength }))
  const last = known.at(-1)
  return last && last.x < app.today ? [...known, { x: app.today, y: last.y }] : known
})
</script>

<template>
  <UiCard v-if="points.length > 1" :title="t('armies.overTime')">
    <UiLineChart
      :label="t('armies.overTime')"
      :series="[{ label: t('armies.strength'), points, tone: 'accent' }]"
      :format-x="(day) => say({ day: Math.round(day) })"
      :height="150"
      step
      zero
    />
  </UiCard>
</template>
