<script setup lang="ts">
import type { Value } from '@backend/rules/phrase'
import { say } from '@/app'

defineProps<{ figures: { label: string; value: Value }[] }>()
</script>

<template>
  <dl>
    <div v-for="{ label, value } in figures" :key="label">
      <dt class="small muted">{{ label }}</dt>
      <dd>{{ say(value) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  border: 0.5pt solid var(--edge);
  text-align: center;
}

div {
  flex: auto;
  padding: 3pt 5pt;
}

div + div {
  border-left: 0.5pt solid var(--line);
}

dd {
  font: 600 13pt var(--font-title);
}
</style>
