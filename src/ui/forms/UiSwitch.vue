<script setup lang="ts">
import type { ControlProps } from './control'
import UiCheckbox from './UiCheckbox.vue'

const props = defineProps<ControlProps<boolean> & { modelValue?: boolean }>()
const emit = defineEmits<{ 'update:modelValue': [value: boolean] }>()
</script>

<template>
  <UiCheckbox
    v-bind="props"
    role="switch"
    @update:model-value="emit('update:modelValue', $event)"
  />
</template>
