<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app'
import { UiButton } from '@/ui'

const props = defineProps<{
  characterId?: number
  usagiId?: number
  armyId?: number
  encounterId?: number
  libraryId?: number
}>()

const printout = computed(() => {
  const { characterId, usagiId, armyId, encounterId, libraryId } = props
  if (characterId) return `character/${characterId}`
  if (usagiId) return `usagi/${usagiId}`
  if (armyId) return `army/${armyId}`
  return encounterId ? `encounter/${encounterId}` : `library/${libraryId ?? ''}`
})
</script>

<template>
  <UiButton
    :small="!!characterId"
    :icon="Printer"
    :label="t('print.print')"
    :to="`/print/${printout}`"
  />
</template>
