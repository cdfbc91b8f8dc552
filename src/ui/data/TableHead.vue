<script setup lang="ts" generic="Row">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import type { Column, Sort } from './table'

const sort = defineModel<Sort | undefined>('sort')
defineProps<{ columns: readonly Column<Row>[] }>()

function sortBy(key: string): void {
  sort.value = { key, descending: sort.value?.key === key && !sort.value.descending }
}

function orderOf(key: string): 'ascending' | 'descending' | undefined {
  if (sort.value?.key !== key) return undefined
  return sort.value.descending ? 'descending' : 'ascending'
}
</script>

<template>
  <thead>
    <tr>
      <th
        v-for="column in columns"
        :key="column.key"
        scope="col"
        :class="{ right: column.numeric }"
        :style="{ width: column.width }"
        :aria-sort="orderOf(column.key)"
      >
        <button v-if="column.sortable" type="button" @click="sortBy(column.key)">
          {{ column.label }}
          <component
            :is="sort?.descending ? ArrowDown : ArrowUp"
            v-if="orderOf(column.key)"
            :size="12"
          />
        </button>
        <span v-else :class="{ 'visually-hidden': column.hideLabel }">{{ column.label }}</span>
      </th>
    </tr>
  </thead>
</template>

<style scoped>
th {
  position: sticky;
  z-index: 2;
  top: 0;
  height: 28px;
  padding-block: 0;
  background: var(--surface);
  box-shadow: 0 1px var(--line);
}

button {
  min-height: 24px;
  outline-offset: 0;
  text-align: inherit;
}

button:hover,
[aria-sort] {
  color: var(--ink);
}
</style>
