<script setup lang="ts">
import { computed } from 'vue'
import { api, t, useLive } from '@/app'
import { UiSelect } from '@/ui'

const props = defineProps<{ encounterId: number }>()
const { data: wars } = useLive(() => api.court.wars())
const { data: war } = useLive(() => api.court.warOf({ encounterId: props.encounterId }))

const options = computed(() => [
  { value: null, label: t('court.wars.noWar') },
  ...(wars.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
])
const swapped = computed(
  () => war.value?.battles.find(({ id }) => id === props.encounterId)?.swapped ?? false,
)
</script>

<template>
  <UiSelect
    v-if="wars?.length"
    :label="t('court.wars.one')"
    :options
    :model-value="war?.id ?? null"
    :save="(warId) => api.court.linkBattle({ encounterId, warId })"
  />
  <UiSelect
    v-if="war"
    :label="t('court.wars.firstSideIs')"
    :options="[
      { value: false, label: war.sideA },
      { value: true, label: war.sideB },
    ]"
    :model-value="swapped"
    :save="(swapped) => api.court.linkBattle({ encounterId, warId: war?.id ?? null, swapped })"
  />
</template>
