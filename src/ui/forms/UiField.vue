<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { computed, useId } from 'vue'
import type { FieldProps } from './control'

const props = defineProps<FieldProps & { group?: boolean; inline?: boolean }>()
const id = useId()

const control = computed(() => ({
  id,
  'aria-labelledby': props.group ? `${id}-label` : undefined,
  'aria-describedby': props.error || props.hint ? `${id}-note` : undefined,
  'aria-invalid': props.error ? true : undefined,
}))
</script>

<template>
  <div class="ui-field" :class="{ inline }">
    <component
      :is="group ? 'span' : 'label'"
      :id="`${id}-label`"
      :for="group ? undefined : id"
      :class="hideLabel ? 'visually-hidden' : 'ui-label'"
    >
      {{ label }}
    </component>
    <slot :control="control" />
    <p v-if="error" :id="`${id}-note`" class="ui-note accent" role="alert">
      <CircleAlert :size="13" /> {{ error }}
    </p>
    <p v-else-if="hint" :id="`${id}-note`" class="ui-note muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.ui-field {
  position: relative;
  display: flex;
  min-width: 0;
  flex-direction: column;
  gap: 3px;
}

.ui-label {
  color: var(--ink-soft);
  font-size: 12px;
  font-weight: 500;
}

.ui-note {
  font-size: 12px;
  font-weight: 400;
  text-align: left;
  white-space: normal;
}

.inline {
  display: grid;
  align-content: start;
  align-items: center;
  gap: 0;
  grid-template-columns: auto 1fr;
}

.inline > .ui-label {
  grid-area: 1 / 2;
  padding: 3px 0 3px 8px;
  color: inherit;
  font: inherit;
  cursor: pointer;
}

.inline > .ui-note {
  grid-area: 2 / 2;
  padding-left: 8px;
}
</style>
