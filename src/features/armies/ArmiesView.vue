<script setup lang="ts">
import { Flag, Plus, TriangleAlert } from '@lucide/vue'
import { computed, reactive, ref, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { api, router, say, t, usePages, type ResultOf } from '@/app'
import { FeatureSlot } from '@/app/parts'
import {
  UiBadge,
  UiButton,
  UiCard,
  UiDialog,
  UiEmpty,
  UiInput,
  UiMeter,
  UiPage,
  UiSearch,
  UiTable,
  type Column,
} from '@/ui'

type Army = ResultOf<typeof api.armies.list>[number]

const search = ref('')
const { data: armies, more } = usePages(
  (page) => api.armies.list({ search: search.value, ...page }),
  () => search.value,
)
const largest = computed(() =>
  (armies.value ?? []).reduce((most, army) => Math.max(most, army.strength), 1),
)
const columns = computed((): Column<Army>[] => [
  { key: 'name', label: t('app.nameField') },
  { key: 'faction', label: t('armies.faction') },
  { key: 'general', label: t('armies.general') },
  { key: 'unitCount', label: t('armies.units'), numeric: true },
  { key: 'power', label: t('warfare.value.power'), numeric: true },
  { key: 'strength', label: t('armies.strength'), width: '240px' },
])

const route = useRoute()
const adding = ref(false)
const draft = reactive({ name: '', faction: '' })
watchEffect(() => {
  if (!('new' in route.query)) return
  adding.value = true
  void router.replace({ query: {} })
})

async function raise(): Promise<void> {
  const { id } = await api.armies.create(draft)
  await router.push(`/armies/${id}`)
}
</script>

<template>
  <UiPage :title="t('armies.title')">
    <template #actions>
      <FeatureSlot name="list.actions" />
      <UiSearch v-model="search" :label="t('armies.search')" />
      <UiButton variant="primary" :icon="Plus" @click="adding = true">{{
        t('armies.raise')
      }}</UiButton>
    </template>
    <UiCard v-if="armies">
      <UiTable
        v-if="armies.length > 0"
        :label="t('armies.title')"
        :columns
        :rows="armies"
        @activate="router.push(`/armies/${$event.id}`)"
        @end="more"
      >
        <template #name="{ row }"
          ><RouterLink class="serif army" :to="`/armies/${row.id}`">{{
            row.name
          }}</RouterLink></template
        >
        <template #general="{ row }">
          {{ row.general ?? '—' }}
          <UiBadge
            v-if="row.warnings.length > 0"
            tone="warn"
            :icon="TriangleAlert"
            :title="say(row.warnings)"
            >{{ t('armies.weakCommand') }}</UiBadge
          >
        </template>
        <template #strength="{ row }">
          <div class="row nowrap">
            <UiMeter
              class="grow"
              :label="t('armies.strength')"
              hide-label
              :value="row.strength"
              :max="largest"
              tone="ink"
            /><strong class="num right count">{{ say(row.strength) }}</strong>
          </div>
        </template>
      </UiTable>
      <UiEmpty
        v-else
        :icon="Flag"
        :title="search ? t('armies.noMatch') : t('armies.none')"
        :text="t('armies.noneHint')"
      />
    </UiCard>
    <UiDialog
      v-model:open="adding"
      size="small"
      :title="t('armies.raise')"
      :submit="raise"
      :submit-label="t('app.add')"
    >
      <UiInput v-model="draft.name" :label="t('app.nameField')" required />
      <UiInput
        v-model="draft.faction"
        :label="t('armies.faction')"
        :hint="t('armies.factionHint')"
      />
    </UiDialog>
  </UiPage>
</template>

<style scoped>
.army {
  display: inline-block;
  padding-block: 6px;
  color: inherit;
  font-size: 16px;
}

.count {
  min-width: 56px;
}
</style>
