<script setup lang="ts">
import { computed } from 'vue'
import { partsFor, t, useRouteTab } from '@/app'
import { UiPage, UiTabs } from '@/ui'

const tab = useRouteTab('general')
const parts = computed(() => partsFor('settings.tab'))
const tabs = computed(() =>
  parts.value.map(({ key, label }) => ({ value: key, label: label?.() ?? key })),
)
const shown = computed(() => parts.value.find(({ key }) => key === tab.value))
</script>

<template>
  <UiPage :title="t('settings.title')">
    <UiTabs v-model="tab" :label="t('settings.title')" :tabs>
      <component :is="shown.component" v-if="shown" />
    </UiTabs>
  </UiPage>
</template>
