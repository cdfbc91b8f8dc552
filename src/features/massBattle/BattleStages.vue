<script setup lang="ts">
import { computed } from 'vue'
import type { Move, View } from '@backend/rules/massBattle/massBattleResolver'
import { say, t } from '@/app'
import type { BoardProps } from '../encounters/kind'
import { UiSteps } from '@/ui'

const props = defineProps<BoardProps<View, Move>>()
const steps = computed(() =>
  props.view.stages.map(({ stage, label }) => ({ value: stage, label: say(label) })),
)
</script>

<template>
  <UiSteps
    v-if="!view.end"
    :model-value="view.stage"
    :label="t('massBattle.board.stages')"
    :steps
  />
</template>
