<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, router, say, t, usePages, type ResultOf } from '@/app'
import { dayColumn } from '@/app/parts'
import { UiCard, UiEmpty, UiSearch, UiSwitch, UiTable, type Column } from '@/ui'
import KindChoice from './KindChoice.vue'
import { kindIcon, kindName } from './kinds'
import StatusBadge from './StatusBadge.vue'

type Row = ResultOf<typeof api.encounters.list>[number]

const search = ref('')
const unfinished = ref(false)
const { data: rows, more } = usePages(
  (page) => api.encounters.list({ ...page, search: search.value, unfinished: unfinished.value }),
  () => [search.value, unfinished.value],
)
const { data: any } = usePages(() => api.encounters.list({ limit: 1 }))

const columns = computed((): Column<Row>[] => [
  { key: 'name', label: t('app.nameField') },
  { key: 'kind', label: t('encounters.kind'), value: ({ kind }) => kindName(kind) },
  dayColumn(),
  { key: 'progress', label: t('encounters.progress'), value: ({ progress }) => say(progress) },
  { key: 'status', label: t('encounters.state') },
])
</script>

<template>
  <template v-if="any?.length === 0">
    <UiEmpty :icon="Swords" :title="t('encounters.none')" :text="t('encounters.noneHint')" />
    <KindChoice />
  </template>
  <UiCard v-else-if="rows">
    <div class="row">
      <UiSearch v-model="search" :label="t('encounters.search')" maxlength="200" />
      <UiSwitch v-model="unfinished" :label="t('encounters.unfinishedOnly')" />
    </div>
    <UiTable
      :label="t('encounters.title')"
      :columns
      :rows
      @activate="router.push(`/encounters/${$event.id}`)"
      @end="more"
    >
      <template #name="{ row }">
        <span class="row name">
          <component :is="kindIcon(row.kind)" :size="15" class="muted" />
          <strong>{{ row.name }}</strong>
        </span>
      </template>
      <template #status="{ row }"><StatusBadge :status="row.status" /></template>
    </UiTable>
  </UiCard>
</template>

<style scoped>
.name {
  flex-wrap: nowrap;
}
</style>
