<script setup lang="ts">
import { computed } from 'vue'
import { api, router, useApp } from '@/app'
import type { EncounterKind } from './kind'
import { KINDS } from './kinds'

const app = useApp()
const kinds = computed(() => KINDS.filter(({ game }) => app.uses(game)))

async function prepare({ kind, name }: EncounterKind): Promise<void> {
  const { id } = await api.encounters.create({ kind, name: name() })
  await router.push(`/encounters/${id}`)
}
</script>

<template>
  <div class="grid-auto">
    <button v-for="kind in kinds" :key="kind.kind" type="button" @click="prepare(kind)">
      <component :is="kind.icon" :size="22" class="accent" />
      <strong class="serif">{{ kind.name() }}</strong>
      <span class="muted small">{{ kind.description() }}</span>
    </button>
  </div>
</template>

<style scoped>
button {
  display: grid;
  align-content: start;
  align-items: center;
  grid-template-columns: auto 1fr;
  gap: 4px 10px;
  padding: 12px 14px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: inherit;
  font: inherit;
  text-align: left;
}

button:hover {
  border-color: var(--accent);
}

strong {
  font-size: 16px;
}

span {
  grid-column: 2;
}
</style>
