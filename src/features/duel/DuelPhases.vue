<script setup lang="ts">
import { computed } from 'vue'
import type { Move, View } from '@backend/rules/duel/duelResolver'
import { say, t } from '@/app'
import { UiSteps } from '@/ui'
import type { BoardProps } from '../encounters/kind'

const props = defineProps<BoardProps<View, Move>>()
const steps = computed(() =>
  props.view.phases.map(({ phase, label }) => ({ value: phase, label: say(label) })),
)
</script>

<template>
  <UiSteps :model-value="view.phase" :label="t('duel.screen.phases')" :steps />
</template>
