<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, TriangleAlert } from '@lucide/vue'

const LOOKS = {
  info: { icon: Info, colour: 'var(--water)' },
  good: { icon: CircleCheck, colour: 'var(--good)' },
  warn: { icon: TriangleAlert, colour: 'var(--warn)' },
  error: { icon: CircleAlert, colour: 'var(--accent)' },
}

const { tone = 'info' } = defineProps<{
  tone?: 'info' | 'good' | 'warn' | 'error'
  title?: string
}>()
</script>

<template>
  <div
    class="ui-notice"
    :role="tone === 'error' ? 'alert' : 'status'"
    :style="{ '--tone': LOOKS[tone].colour }"
  >
    <component :is="LOOKS[tone].icon" :size="16" class="icon" />
    <div class="grow">
      <p v-if="title">
        <strong>{{ title }}</strong>
      </p>
      <slot />
    </div>
    <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.ui-notice {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px 10px;
  border: 1px solid color-mix(in srgb, var(--tone) 35%, var(--surface));
  border-radius: var(--radius-small);
  background: color-mix(in srgb, var(--tone) 8%, var(--surface));
  overflow-wrap: anywhere;
}

.icon {
  align-self: flex-start;
  margin-top: 2px;
  color: var(--tone);
}
</style>
