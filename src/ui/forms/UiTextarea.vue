<script setup lang="ts">
import { textOf, useControl, type ControlProps } from './control'
import UiField from './UiField.vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<ControlProps<string> & { rows?: number }>()
const emit = defineEmits<{ 'update:modelValue': [value: string] }>()
const { value, field, native, type, finish } = useControl<string>(props, (text) =>
  emit('update:modelValue', text),
)
</script>

<template>
  <UiField v-slot="{ control }" v-bind="field()">
    <textarea
      v-bind="{ ...control, ...native() }"
      class="ui-box"
      :style="{ '--rows': rows ?? 3 }"
      :value="value"
      @input="type(textOf($event))"
      @blur="finish"
    />
  </UiField>
</template>

<style scoped>
textarea {
  height: auto;
  min-height: calc(var(--rows) * 1lh + 14px);
  max-height: 70vh;
  padding-block: 6px;
  field-sizing: content;
  resize: vertical;
}
</style>
