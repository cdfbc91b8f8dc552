<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

const open = defineModel<boolean>('open', { default: false })
defineProps<{ title: string; summary?: string }>()
</script>

<template>
  <div>
    <button type="button" class="toggle" :aria-expanded="open" @click="open = !open">
      <ChevronRight :size="15" class="chevron muted" />
      {{ title }}
      <span v-if="summary" class="summary muted small truncate">{{ summary }}</span>
    </button>
    <div v-if="open" class="content stack"><slot /></div>
  </div>
</template>

<style scoped>
.toggle {
  display: flex;
  max-width: 100%;
  min-height: 26px;
  align-items: center;
  gap: 5px;
  border-radius: 4px;
  font-weight: 500;
  text-align: left;
}

.toggle:hover {
  color: var(--accent);
}

.summary {
  font-weight: 400;
}

.chevron {
  transition: rotate 100ms;
}

[aria-expanded='true'] .chevron {
  rotate: 90deg;
}

.content {
  padding-top: 6px;
}
</style>
