<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { router, t, useRouteTab } from '@/app'
import { FeatureSlot } from '@/app/parts'
import { UiButton, UiPage, UiTabs } from '@/ui'
import AcquireDialog from './AcquireDialog.vue'
import BenchTab from './BenchTab.vue'
import CatalogueTab from './CatalogueTab.vue'
import ItemsTab from './ItemsTab.vue'
import PursesTab from './PursesTab.vue'

const route = useRoute()
const tab = useRouteTab('items')
const acquiring = ref(false)

const itemId = computed({
  get: () => Number(route.query.item) || undefined,
  set: (item) => void router.replace({ query: { item } }),
})
const tabs = computed(() => [
  { value: 'items', label: t('armoury.items') },
  { value: 'catalogue', label: t('armoury.catalogue') },
  { value: 'bench', label: t('armoury.bench.title') },
  { value: 'purses', label: t('armoury.purses') },
])
</script>

<template>
  <UiPage :title="t('armoury.title')">
    <template #actions>
      <FeatureSlot name="list.actions" />
      <UiButton
        :variant="tab === 'bench' ? 'plain' : 'primary'"
        :icon="Plus"
        @click="acquiring = true"
        >{{ t('armoury.acquire') }}</UiButton
      >
    </template>
    <UiTabs v-model="tab" :label="t('armoury.title')" :tabs>
      <template #items><ItemsTab v-model="itemId" /></template>
      <template #catalogue><CatalogueTab /></template>
      <template #bench><BenchTab /></template>
      <template #purses><PursesTab /></template>
    </UiTabs>
    <AcquireDialog v-if="acquiring" @acquired="itemId = $event" @close="acquiring = false" />
  </UiPage>
</template>
