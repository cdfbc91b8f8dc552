<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { partsFor, router, t, useRouteTab } from '@/app'
import { UiButton, UiDialog, UiPage, UiTabs } from '@/ui'
import EncounterList from './EncounterList.vue'
import KindChoice from './KindChoice.vue'

const route = useRoute()
const tab = useRouteTab('all')
const parts = computed(() => partsFor('encounters.tab'))
const tabs = computed(() => [
  { value: 'all', label: t('encounters.title') },
  ...parts.value.map(({ key, label }) => ({ value: key, label: label?.() ?? key })),
])
const shown = computed(() => parts.value.find(({ key }) => key === tab.value)?.component)
const choosing = computed({
  get: () => 'new' in route.query,
  set: (open) => void router.replace({ query: { ...route.query, new: open ? '1' : undefined } }),
})
</script>

<template>
  <UiPage :title="t('encounters.title')">
    <template #actions>
      <UiButton variant="primary" :icon="Plus" @click="choosing = true">{{
        t('encounters.new')
      }}</UiButton>
    </template>
    <UiTabs v-if="parts.length > 0" v-model="tab" :label="t('encounters.title')" :tabs>
      <component :is="shown ?? EncounterList" />
    </UiTabs>
    <EncounterList v-else />
    <UiDialog v-model:open="choosing" :title="t('encounters.new')" size="large"
      ><KindChoice
    /></UiDialog>
  </UiPage>
</template>
