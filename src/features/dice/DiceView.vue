<script setup lang="ts">
import { computed } from 'vue'
import { t, useRouteTab } from '@/app'
import { UiCard, UiPage, UiTabs } from '@/ui'
import DiceTray from './DiceTray.vue'
import OddsExplorer from './OddsExplorer.vue'
import RollLog from './RollLog.vue'

const tab = useRouteTab('roll')
const tabs = computed(() => [
  { value: 'roll', label: t('dice.tray.tab') },
  { value: 'odds', label: t('dice.explorer.title') },
])
</script>

<template>
  <UiPage :title="t('dice.title')">
    <UiTabs v-model="tab" :label="t('dice.title')" :tabs>
      <template #roll>
        <div class="split side-first" style="--side: 385px">
          <UiCard :title="t('dice.tray.title')"><DiceTray /></UiCard>
          <RollLog />
        </div>
      </template>
      <template #odds><OddsExplorer /></template>
    </UiTabs>
  </UiPage>
</template>
