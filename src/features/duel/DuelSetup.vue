<script setup lang="ts">
import { computed } from 'vue'
import type { Setup } from '@backend/rules/duel/duelResolver'
import { t } from '@/app'
import { UiSegmented, type Option } from '@/ui'
import { CombatantRoster } from '../encounters'
import type { SetupProps } from '../encounters/kind'

defineProps<SetupProps<Setup>>()

const options = computed((): Option<Setup['stakes']>[] => [
  { value: 'firstBlood', label: t('duel.screen.firstBlood') },
  { value: 'death', label: t('duel.screen.death') },
])
</script>

<template>
  <UiSegmented
    :label="t('duel.screen.stakes')"
    :options
    :model-value="setup.stakes"
    :save="(stakes: Setup['stakes']) => configure({ stakes })"
  />
  <CombatantRoster
    :most="1"
    :names="{ a: t('duel.screen.challenger'), b: t('duel.screen.challenged') }"
  />
</template>
