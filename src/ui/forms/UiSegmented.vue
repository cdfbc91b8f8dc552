<script setup lang="ts" generic="T">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { useControl, type ControlProps } from './control'
import { indexOfValue, type Option } from './options'
import UiField from './UiField.vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<ControlProps<T> & { options: readonly Option<T>[]; small?: boolean }>()
const emit = defineEmits<{ 'update:modelValue': [value: T] }>()
const { value, field, native, commit } = useControl<T>(props, (choice) =>
  emit('update:modelValue', choice),
)

function choose(index: unknown): void {
  const option = props.options[Number(index)]
  if (option) commit(option.value)
}
</script>

<template>
  <UiField v-slot="{ control }" v-bind="field()" group>
    <RadioGroupRoot
      v-bind="{ ...control, ...native() }"
      class="ui-segmented"
      :class="{ compact: small }"
      :model-value="indexOfValue(options, value)"
      @update:model-value="choose"
    >
      <RadioGroupItem
        v-for="(option, index) in options"
        :key="index"
        class="segment"
        :value="index"
        :disabled="option.disabled"
        :title="option.detail"
      >
        <component :is="option.icon" v-if="option.icon" :size="14" />
        {{ option.label }}
      </RadioGroupItem>
    </RadioGroupRoot>
  </UiField>
</template>

<style scoped>
.ui-segmented {
  display: flex;
  width: fit-content;
  flex-wrap: wrap;
  padding: 1px;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: var(--surface);
}

.segment {
  display: flex;
  height: calc(var(--control) - 4px);
  align-items: center;
  gap: 5px;
  padding: 0 9px;
  border-radius: 4px;
  color: var(--ink-soft);
  font-size: 12.5px;
  white-space: nowrap;
}

.compact .segment {
  height: 22px;
  padding: 0 7px;
  font-size: 12px;
}

.segment:hover:enabled {
  color: var(--ink);
}

.segment:focus-visible {
  z-index: 1;
}

.ui-segmented .segment[data-state='checked'] {
  background: var(--ink);
  color: var(--surface);
}

.segment:disabled {
  opacity: 0.5;
}
</style>
