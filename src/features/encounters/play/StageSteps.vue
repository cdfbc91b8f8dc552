<script setup lang="ts">
import { computed } from 'vue'

import { say, t } from '@/app'
import { UiSteps } from '@/ui'
import type { Staged } from '../kind'

const props = defineProps<{ view: Staged }>()
// As a kind's header, it is handed all the props of a board.
defineOptions({ inheritAttrs: false })

const steps = computed(() =>
  props.view.stages.map(({ stage, label }) => ({ value: stage, label: say(label) })),
)
</script>

<template>
  <UiSteps v-if="!view.end" :model-value="view.stage" :label="t('encounters.stages')" :steps />
</template>
