<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { t } from '@/app'
import { UiButton } from '@/ui'
import { exportFile } from './exchange'

const props = defineProps<{ characterId?: number; armyId?: number }>()

function give(): Promise<void> {
  const { characterId, armyId } = props
  return exportFile({
    only: armyId ? { part: 'army', id: armyId } : { part: 'character', id: characterId },
  })
}
</script>

<template>
  <UiButton :small="!!characterId" :icon="FileDown" :label="t('exchange.give')" @click="give" />
</template>
