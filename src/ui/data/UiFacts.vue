<script setup lang="ts">
import { useFigures } from '../figures'
import { colourOf } from '../tone'
import type { Fact } from './entries'

defineProps<{ facts: readonly Fact[] }>()
defineSlots<Record<string, (props: { fact: Fact }) => unknown>>()
const { figure } = useFigures()
</script>

<template>
  <dl>
    <div
      v-for="(fact, index) in facts"
      :key="fact.key ?? index"
      class="fact"
      :class="{ total: fact.total }"
    >
      <dt>{{ fact.label }}</dt>
      <dd :style="{ color: fact.tone && colourOf(fact.tone) }">
        <slot :name="fact.key ?? 'value'" :fact="fact">{{ figure(fact.value ?? '—') }}</slot>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.fact {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 12px;
  padding-block: 2px;
}

dt {
  color: var(--ink-soft);
}

dd {
  font-weight: 600;
  text-align: right;
}

.total {
  margin-top: 4px;
  padding-top: 5px;
  border-top: 1px solid var(--line);
}

.total dt {
  color: inherit;
  font-weight: 600;
}
</style>
