<script setup lang="ts">
import { Eraser } from '@lucide/vue'
import { t } from '@/app'
import { toast, UiButton } from '@/ui'
import type { Unfinished } from './unfinished'

const props = defineProps<{ of: Unfinished<object> }>()

function clear(): void {
  const run = props.of.clear()
  toast(t('characters.formCleared'), { action: { label: t('app.undo'), run } })
}
</script>

<template>
  <UiButton v-if="of.ready.value && of.begun.value" variant="quiet" :icon="Eraser" @click="clear">{{
    t('characters.startAgain')
  }}</UiButton>
</template>
