<script setup lang="ts">
import { Telescope } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { t } from '@/app'
import { useEncounter } from '@/features/encounters'
import { UiButton } from '@/ui'

defineProps<{ encounterId: number }>()
const ForecastDialog = defineAsyncComponent(() => import('./ForecastDialog.vue'))
const encounter = useEncounter()
const open = ref(false)
</script>

<template>
  <template v-if="!encounter.outcome">
    <!-- In play, the header has no room for words. -->
    <UiButton
      v-if="encounter.prompt"
      :icon="Telescope"
      :label="t('forecast.screen.title')"
      @click="open = true"
    />
    <UiButton v-else :icon="Telescope" @click="open = true">
      {{ t('forecast.screen.title') }}
    </UiButton>
    <ForecastDialog v-if="open" v-model:open="open" :encounter-id :kind="encounter.kind" />
  </template>
</template>
