<script setup lang="ts" generic="T extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import type { Option } from '../forms/options'

const model = defineModel<T>({ required: true })
const props = defineProps<{ label: string; tabs: readonly (Option<T> & { count?: number })[] }>()

function choose(value: unknown): void {
  const tab = props.tabs.find((candidate) => candidate.value === value)
  if (tab) model.value = tab.value
}
</script>

<template>
  <TabsRoot class="stack" :model-value="model" @update:model-value="choose">
    <div class="bar spread">
      <TabsList class="tabs" :aria-label="label">
        <TabsTrigger
          v-for="tab in tabs"
          :key="tab.value"
          class="tab"
          :value="tab.value"
          :disabled="tab.disabled"
        >
          <component :is="tab.icon" v-if="tab.icon" :size="15" />
          {{ tab.label }}
          <span v-if="tab.count !== undefined" class="count num">{{ tab.count }}</span>
        </TabsTrigger>
      </TabsList>
      <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
    </div>
    <TabsContent :key="model" class="panel stack" :value="model" tabindex="-1">
      <slot :name="model" />
      <slot />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.bar {
  box-shadow: inset 0 -1px var(--line);
}

.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 0 22px;
}

.tab {
  display: flex;
  height: 36px;
  align-items: center;
  gap: 6px;
  color: var(--ink-soft);
  font-weight: 500;
}

.tab:hover:enabled {
  color: var(--ink);
}

.tab[data-state='active'] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--ink);
}

.tab:disabled {
  opacity: 0.5;
}

.count {
  padding: 0 6px;
  border-radius: 9px;
  background: var(--sunken);
  font-size: 11px;
}

.panel {
  outline: none;
}

.panel:empty {
  display: none;
}
</style>
