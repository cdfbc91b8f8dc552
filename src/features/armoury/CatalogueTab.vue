<script setup lang="ts">
import { Plus, ShoppingBag, Trash2 } from '@lucide/vue'
import { fold } from '@phrases/fold'
import { computed, ref } from 'vue'
import { api, offerUndo, say, t, useLive } from '@/app'
import { UiButton, UiCard, UiEmpty, UiSearch, UiTable, type Column } from '@/ui'
import AcquireDialog from './AcquireDialog.vue'
import DesignFields from './DesignFields.vue'
import EntryFacts from './EntryFacts.vue'
import ItemLabel from './ItemLabel.vue'
import { priceText, summaryOf, type DesignChanges, type Entry } from './shapes'

const { data: catalogue } = useLive(() => api.items.catalogue())
const search = ref('')
const chosenKey = ref<string>()
const buying = ref(false)

const rows = computed(() =>
  (catalogue.value ?? []).filter((entry) =>
    fold(`${say(entry.name)} ${summaryOf(entry)}`).includes(fold(search.value.trim())),
  ),
)
const shown = computed(
  () => catalogue.value?.find(({ key }) => key === chosenKey.value) ?? rows.value[0],
)
const ownId = computed(() => shown.value?.source.catalogueId)

const columns = computed((): Column<Entry>[] => [
  {
    key: 'name',
    label: t('armoury.item'),
    width: '55%',
    sortable: true,
    value: ({ name }) => say(name),
  },
  {
    key: 'kind',
    label: t('armoury.kind'),
    sortable: true,
    value: ({ kind }) => t(`equipment.kind.${kind}`),
  },
  {
    key: 'price',
    label: t('armoury.basePrice'),
    numeric: true,
    sortable: true,
    value: ({ basePrice }) => basePrice ?? Number.MAX_SAFE_INTEGER,
  },
])

async function add(): Promise<void> {
  await api.items.addToCatalogue({ name: t('armoury.newEntry') })
  search.value = ''
  chosenKey.value = undefined
}

async function remove(id: number, { name }: Entry): Promise<void> {
  await api.items.removeEntry({ id })
  offerUndo(t('equipment.did.unlisted', { item: name }))
}

// Bound to one entry, so that text still unsaved when another is chosen goes to the right one.
const saverOf =
  (id: number) =>
  (changes: DesignChanges): Promise<void> => {
    chosenKey.value ??= shown.value?.key
    return api.items.updateEntry({ id, ...changes })
  }
</script>

<template>
  <div class="split">
    <UiCard>
      <div class="spread">
        <UiSearch v-model="search" :label="t('armoury.search')" />
        <UiButton :icon="Plus" @click="add">{{ t('armoury.newEntry') }}</UiButton>
      </div>
      <UiTable
        v-if="catalogue"
        :label="t('armoury.catalogue')"
        :columns
        :rows
        :row-key="(row) => row.key"
        :selected="shown?.key"
        max-height="calc(100vh - 270px)"
        @activate="chosenKey = $event.key"
      >
        <template #name="{ row }"><ItemLabel :item="row" /></template>
        <template #price="{ row }">{{ priceText(row.basePrice) }}</template>
        <template #empty>
          <UiEmpty compact :title="t('armoury.noItems')" :text="t('armoury.noEntryHint')" />
        </template>
      </UiTable>
    </UiCard>
    <UiCard v-if="shown" :key="shown.key" :title="say(shown.name)" serif>
      <div class="spread">
        <UiButton :icon="ShoppingBag" @click="buying = true">{{ t('armoury.buy') }}</UiButton>
        <UiButton
          v-if="ownId"
          variant="quiet"
          :icon="Trash2"
          :label="t('armoury.deleteNamed', { name: shown.name })"
          @click="remove(ownId, shown)"
        />
      </div>
      <DesignFields v-if="ownId" :design="shown" :name="say(shown.name)" :save="saverOf(ownId)" />
      <EntryFacts v-else :entry="shown" />
    </UiCard>
    <AcquireDialog v-if="buying" :entry="shown" @close="buying = false" />
  </div>
</template>
