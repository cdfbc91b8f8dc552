<script setup lang="ts">
import type { Component } from 'vue'
import { colourOf, type Tone } from '../tone'

const { tone = 'neutral' } = defineProps<{ tone?: Tone; icon?: Component; solid?: boolean }>()
</script>

<template>
  <span
    class="ui-badge"
    :class="{ solid, faint: tone === 'neutral' }"
    :style="{ '--tone': colourOf(tone) }"
  >
    <component :is="icon" v-if="icon" :size="12" />
    <slot />
  </span>
</template>

<style scoped>
.ui-badge {
  display: inline-flex;
  width: fit-content;
  align-items: center;
  gap: 4px;
  padding: 0 7px;
  border: 1px solid var(--tone);
  border-radius: 10px;
  color: var(--tone);
  font: 11.5px / 17px var(--font-text);
  white-space: nowrap;
}

.faint {
  border-color: var(--line);
}

.solid {
  border-color: var(--tone);
  background: var(--tone);
  color: var(--on-accent);
  font-weight: 500;
}
</style>
