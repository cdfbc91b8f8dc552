<script setup lang="ts">
import { ref } from 'vue'
import type { Stated } from '@backend/rules/warfare/orders'
import { t } from '@/app'
import { UiDisclosure, UiNumber, UiSelect } from '@/ui'
import { optionsOf } from '../options'
import { useSelection } from './selection'

const NUMBERS = [
  { key: 'range', label: 'board.distance', min: 0, max: 2000 },
  { key: 'cover', label: 'term.cover', min: 0, max: 100 },
  { key: 'height', label: 'board.height', min: 0, max: 5 },
  { key: 'extraDice', label: 'board.extraDice', min: -10, max: 10 },
] as const

const props = defineProps<{ onMap: boolean; aimed: boolean }>()
const { stated, modifier } = useSelection()
const open = ref(props.aimed && !props.onMap)

function state(changes: Stated): void {
  stated.value = { ...stated.value, ...changes }
}
</script>

<template>
  <UiDisclosure
    v-model:open="open"
    :title="t(onMap ? 'warfare.board.overrule' : 'warfare.board.position')"
  >
    <div class="fields">
      <UiSelect
        :label="t('warfare.board.aspect')"
        :options="[
          { value: null, label: '—' },
          ...optionsOf('warfare.aspect', ['front', 'flank', 'rear'] as const),
        ]"
        :model-value="stated.aspect ?? null"
        @update:model-value="state({ aspect: $event ?? undefined })"
      />
      <UiSelect
        :label="t('warfare.board.surrounded')"
        :options="[
          { value: null, label: '—' },
          { value: true, label: t('warfare.board.yes') },
          { value: false, label: t('warfare.board.no') },
        ]"
        :model-value="stated.surrounded ?? null"
        @update:model-value="state({ surrounded: $event ?? undefined })"
      />
      <UiNumber
        v-for="{ key, label, min, max } in NUMBERS"
        :key
        integer
        optional
        :label="t(`warfare.${label}`)"
        :min
        :max
        :model-value="stated[key] ?? null"
        @update:model-value="state({ [key]: $event ?? undefined })"
      />
      <UiNumber
        integer
        optional
        :label="t('warfare.board.modifier')"
        :min="-50"
        :max="50"
        :model-value="modifier ?? null"
        @update:model-value="modifier = $event ?? undefined"
      />
    </div>
  </UiDisclosure>
</template>

<style scoped>
.fields {
  display: grid;
  align-items: end;
  gap: 6px 8px;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
</style>
