<script setup lang="ts">
import type { Setup } from '@backend/rules/massBattle/massBattleResolver'
import { t } from '@/app'
import { UiNumber, UiStepper, UiSwitch } from '@/ui'

type Conditions = Pick<Setup, 'turns' | 'night' | 'seaTn'>

const USUAL_SEA = 20

defineProps<{ conditions: Conditions; change: (changes: Partial<Conditions>) => Promise<void> }>()
</script>

<template>
  <UiStepper
    :label="t('massBattle.setup.turns')"
    :min="1"
    :max="200"
    :model-value="conditions.turns"
    :save="(turns) => change({ turns })"
  />
  <UiSwitch
    :label="t('massBattle.setup.night')"
    :model-value="conditions.night"
    :save="(night) => change({ night })"
  />
  <UiSwitch
    :label="t('massBattle.setup.sea')"
    :model-value="conditions.seaTn !== null"
    :save="(on) => change({ seaTn: on ? USUAL_SEA : null })"
  />
  <UiNumber
    v-if="conditions.seaTn !== null"
    :label="t('massBattle.setup.seaTn')"
    integer
    :model-value="conditions.seaTn"
    :save="(seaTn) => change({ seaTn })"
  />
</template>
