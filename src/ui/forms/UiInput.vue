<script setup lang="ts">
import { textOf, useControl, type ControlProps } from './control'
import UiField from './UiField.vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<ControlProps<string>>()
const emit = defineEmits<{ 'update:modelValue': [value: string] }>()
const { value, field, native, type, finish, escape } = useControl<string>(props, (text) =>
  emit('update:modelValue', text),
)
</script>

<template>
  <UiField v-slot="{ control }" v-bind="field()">
    <input
      v-bind="{ ...control, ...native() }"
      class="ui-box"
      autocomplete="off"
      :value="value"
      @input="type(textOf($event))"
      @blur="finish"
      @keydown.enter="finish"
      @keydown.esc="escape"
    />
  </UiField>
</template>
