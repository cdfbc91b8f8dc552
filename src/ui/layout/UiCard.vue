<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ title?: string; subtitle?: string; serif?: boolean; selected?: boolean }>()
const id = useId()
</script>

<template>
  <section class="ui-card" :class="{ selected }" :aria-labelledby="title ? id : undefined">
    <header v-if="title || $slots.actions" class="spread wrap">
      <div>
        <h2 v-if="title" :id="id" :class="{ eyebrow: !serif }">{{ title }}</h2>
        <p v-if="subtitle" class="muted">{{ subtitle }}</p>
      </div>
      <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
    </header>
    <slot />
  </section>
</template>

<style scoped>
:where(.ui-card) {
  display: flex;
  min-width: 0;
  flex-direction: column;
  gap: 10px;
  padding: 12px 15px 14px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

.selected {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
</style>
