<script setup lang="ts">
import { computed } from 'vue'
import type { Setup } from '@backend/rules/effort/state'
import { t } from '@/app'
import { UiSegmented, UiSwitch } from '@/ui'
import { CombatantRoster } from '../encounters'
import type { SetupProps } from '../encounters/kind'

defineProps<SetupProps<Setup>>()

const options = computed(() => [
  { value: true, label: t('effort.screen.pairedOff') },
  { value: false, label: t('effort.screen.apart') },
])
</script>

<template>
  <div class="row loose bottom">
    <UiSegmented
      :label="t('effort.screen.opening')"
      :options
      :model-value="setup.engagements === null"
      :save="(paired: boolean) => configure({ engagements: paired ? null : [] })"
    />
    <UiSwitch
      :label="t('effort.screen.autoEngage')"
      :model-value="setup.autoEngage"
      :save="(autoEngage: boolean) => configure({ autoEngage })"
    />
  </div>
  <CombatantRoster />
</template>
