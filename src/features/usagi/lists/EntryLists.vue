<script setup lang="ts">
import { Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, offerUndo, t, useLive } from '@/app'
import { UiButton, UiCard, UiEmpty, UiSegmented, UiTable, type Column } from '@/ui'
import type { Entry } from '../shapes'
import EntryDialog from './EntryDialog.vue'

const { data: entries } = useLive(() => api.usagi.entries())
const kind = ref<Entry['kind']>('species')
const editing = ref<Entry | 'new'>()
const kinds = computed(() =>
  (['species', 'career', 'skill', 'gift'] as const).map((value) => ({
    value,
    label: t(`usagi.lists.all.${value}`),
  })),
)
const names = computed(() => new Map(entries.value?.map(({ id, name }) => [id, name])))

function factsOf({ trait, use, grantIds }: Entry): string {
  const facts = [trait && t(`usagi.trait.${trait}`), use && t(`usagi.lists.use.${use}`)]
  return [...facts, ...grantIds.map((id) => names.value.get(id))].filter(Boolean).join(', ')
}

const columns = computed((): Column<Entry>[] => [
  { key: 'name', label: t('app.nameField') },
  { key: 'facts', label: t(`usagi.lists.facts.${kind.value}`), value: factsOf },
  { key: 'description', label: t('usagi.lists.description') },
  { key: 'actions', label: t('app.actions'), hideLabel: true, width: '72px' },
])

async function remove({ id, name }: Entry): Promise<void> {
  const { sheets } = await api.usagi.removeEntry({ id })
  offerUndo(t('usagi.lists.removed', { name, count: sheets }))
}
</script>

<template>
  <UiCard v-if="entries">
    <div class="spread">
      <UiSegmented v-model="kind" hide-label :label="t('usagi.lists.title')" :options="kinds" />
      <UiButton :icon="Plus" @click="editing = 'new'">{{ t('app.add') }}</UiButton>
    </div>
    <UiTable
      :label="t(`usagi.lists.all.${kind}`)"
      :columns
      :rows="entries.filter((entry) => entry.kind === kind)"
    >
      <template #name="{ row }"
        ><strong>{{ row.name }}</strong></template
      >
      <template #actions="{ row }">
        <span class="row tight nowrap end">
          <UiButton
            small
            variant="quiet"
            :icon="Pencil"
            :label="t('usagi.lists.edit', { name: row.name })"
            @click="editing = row"
          />
          <UiButton
            small
            variant="quiet"
            :icon="Trash2"
            :label="t('usagi.lists.remove', { name: row.name })"
            @click="remove(row)"
          />
        </span>
      </template>
      <template #empty><UiEmpty compact :title="t('usagi.lists.none')" /></template>
    </UiTable>
    <EntryDialog
      v-if="editing"
      :kind
      :entries
      :entry="editing === 'new' ? undefined : editing"
      @close="editing = undefined"
    />
  </UiCard>
</template>
