<script setup lang="ts">
import type { Rolled } from '@backend/rules/dice/dice'
import { t } from '../language'

/** `plain` dice never explode, though they may show more than 10. */
defineProps<{ rolled: Rolled; plain?: boolean }>()
</script>

<template>
  <span class="faces">
    <template v-for="(die, index) in rolled.dice" :key="index">
      <b v-if="index < rolled.kept" :class="{ exploded: !plain && die > 10 }">{{ die }}</b>
      <s v-else>{{ die }}</s>
    </template>
    <span v-if="rolled.by !== 'app'" class="small muted">{{ t(`app.rolledBy.${rolled.by}`) }}</span>
  </span>
</template>

<style scoped>
.faces {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px;
}

b,
s {
  min-width: 22px;
  padding: 1px 3px;
  border: 1px solid var(--edge);
  border-radius: 5px;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  text-align: center;
}

s {
  border-color: transparent;
  color: var(--ink-soft);
}

.exploded {
  border-color: var(--accent);
  background: var(--accent-wash);
  color: var(--accent);
}
</style>
