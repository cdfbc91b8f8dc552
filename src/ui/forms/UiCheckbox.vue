<script setup lang="ts">
import { nextTick } from 'vue'
import { useControl, type ControlProps } from './control'
import UiField from './UiField.vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<ControlProps<boolean> & { modelValue?: boolean }>()
const emit = defineEmits<{ 'update:modelValue': [value: boolean] }>()
const { value, field, native, commit } = useControl<boolean>(props, (checked) =>
  emit('update:modelValue', checked),
)

function toggle({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  commit(target.checked)
  // The owner may keep its value, and then nothing would redraw the element.
  void nextTick(() => (target.checked = value.value === true))
}
</script>

<template>
  <UiField v-slot="{ control }" v-bind="field()" inline>
    <input v-bind="{ ...control, ...native() }" type="checkbox" :checked="value" @change="toggle" />
  </UiField>
</template>

<style scoped>
input {
  width: 16px;
  height: 16px;
  margin: 4px 0;
  accent-color: var(--accent);
}

input:enabled {
  cursor: pointer;
}

[role='switch'] {
  display: flex;
  width: 30px;
  height: 18px;
  margin: 3px 0;
  padding: 2px;
  appearance: none;
  border-radius: 9px;
  background: var(--edge);
}

[role='switch']::before {
  width: 14px;
  border-radius: 50%;
  background: var(--surface);
  content: '';
  transition: translate 100ms;
}

[role='switch']:checked {
  background: var(--accent);
}

[role='switch']:checked::before {
  translate: 12px;
}

[role='switch']:disabled {
  opacity: 0.45;
}
</style>
