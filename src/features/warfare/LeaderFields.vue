<script setup lang="ts">
import type { LeaderValues } from '@backend/rules/warfare/setup'
import { t } from '@/app'
import { UiNumber } from '@/ui'

/** `scale` is the points to one of what is typed: Status is typed in ranks. */
const FIELDS = [
  { key: 'warfare', label: 'ability.warfare', min: 1, max: 12, scale: 1 },
  { key: 'status', label: 'setup.status', min: -10, max: 10, scale: 10 },
  { key: 'fighting', label: 'ability.fighting', min: 1, max: 12, scale: 1 },
  { key: 'damage', label: 'setup.damage', min: 0, max: 100, scale: 1 },
  { key: 'defense', label: 'value.defense', min: 0, max: 100, scale: 1 },
  { key: 'armor', label: 'value.armor', min: 0, max: 100, scale: 1 },
  { key: 'health', label: 'value.health', min: 1, max: 1000, scale: 1 },
] as const

defineProps<{ values: LeaderValues; save: (changes: Partial<LeaderValues>) => Promise<void> }>()
</script>

<template>
  <div class="grid-auto fields">
    <UiNumber
      v-for="{ key, label, min, max, scale } in FIELDS"
      :key
      :label="t(`warfare.${label}`)"
      :min
      :max
      :integer="scale === 1"
      :model-value="values[key] / scale"
      :save="(value) => save({ [key]: Math.round((value ?? min) * scale) })"
    />
  </div>
</template>

<style scoped>
.fields {
  --cell: 84px;
  gap: 8px;
}
</style>
