<script setup lang="ts">
import type { ControlProps } from './control'
import UiNumber from './UiNumber.vue'

const props = defineProps<
  ControlProps<number> & { min?: number; max?: number; step?: number; unit?: string }
>()
const emit = defineEmits<{ 'update:modelValue': [value: number] }>()
</script>

<template>
  <UiNumber
    v-bind="props"
    buttons
    :integer="Number.isInteger(step ?? 1)"
    @update:model-value="emit('update:modelValue', $event)"
  />
</template>
