<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ title: string; text?: string; icon?: Component; compact?: boolean }>()
</script>

<template>
  <div class="ui-empty" :class="{ compact }">
    <span v-if="icon" class="seal"><component :is="icon" :size="22" :stroke-width="1.6" /></span>
    <p class="title serif">{{ title }}</p>
    <p v-if="text" class="text muted">{{ text }}</p>
    <div v-if="$slots.default || $slots.action" class="actions row">
      <slot /><slot name="action" />
    </div>
  </div>
</template>

<style scoped>
.ui-empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 4px;
  padding: 44px 20px;
  text-align: center;
}

.compact {
  padding: 14px 8px;
}

.seal {
  display: grid;
  width: 48px;
  height: 48px;
  margin-bottom: 6px;
  place-items: center;
  border-radius: 50%;
  background: var(--accent-wash);
  color: var(--accent);
}

.title {
  font-size: 18px;
}

.compact .title {
  font-size: 15px;
}

.text {
  max-width: 52ch;
}

.actions {
  justify-content: center;
  margin-top: 10px;
}
</style>
