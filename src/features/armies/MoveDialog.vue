<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, offerUndo, t, useLive } from '@/app'
import { UiCombobox, UiDialog, UiNumber } from '@/ui'
import type { Unit } from './roster'

const props = defineProps<{ unit: Unit }>()
const emit = defineEmits<{ close: [] }>()

const { data: armies } = useLive(() => api.armies.list({ limit: 500 }))
const options = computed(() =>
  (armies.value ?? []).map(({ id, name, faction }) => ({
    value: id,
    label: name,
    detail: faction,
  })),
)
const to = ref<number>()
const headCount = ref(props.unit.headCount)

async function move(): Promise<void> {
  if (to.value === undefined) return
  const { id, name } = props.unit
  await api.armies.moveUnit({ id, armyId: to.value, headCount: headCount.value || undefined })
  offerUndo(t('armies.move.done', { name }))
}
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="t('armies.move.title')"
    :description="unit.name"
    :submit="move"
    :submit-label="t('armies.move.submit')"
    :submit-disabled="to === undefined"
    @update:open="emit('close')"
  >
    <UiCombobox v-model="to" :label="t('armies.move.to')" :options />
    <UiNumber
      v-model="headCount"
      :label="t('armies.headCount')"
      :hint="t('armies.move.hint')"
      integer
      :min="Math.min(1, unit.headCount)"
      :max="unit.headCount"
    />
  </UiDialog>
</template>
