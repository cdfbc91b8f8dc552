<script setup lang="ts">
import { say } from '@/app'
import { ExplainedValue } from '@/app/parts'
import type { ShownRoll } from '../kind'

defineProps<{ roll: ShownRoll }>()
</script>

<template>
  <ExplainedValue :value="roll.pool" :terms="roll.terms" :title="say(roll.label)">
    <strong class="pool num">{{ say(roll.pool) }}</strong>
  </ExplainedValue>
</template>

<style scoped>
.pool {
  padding: 2px 7px;
  border-radius: var(--radius-small);
  background: var(--sunken);
  white-space: nowrap;
}
</style>
