<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { t, useRouteTab } from '@/app'
import { UiButton, UiCard, UiPage, UiTabs } from '@/ui'
import CastTable from './cast/CastTable.vue'
import TestLog from './dice/TestLog.vue'
import TestPanel from './dice/TestPanel.vue'
import EntryLists from './lists/EntryLists.vue'

const tab = useRouteTab('cast')
const tabs = computed(() =>
  ['cast', 'tests', 'lists'].map((value) => ({ value, label: t(`usagi.${value}.title`) })),
)
</script>

<template>
  <UiPage :title="t('app.game.usagi')">
    <template #actions>
      <UiButton variant="primary" :icon="Plus" to="/usagi/new">{{ t('usagi.cast.new') }}</UiButton>
    </template>
    <UiTabs v-model="tab" :label="t('app.game.usagi')" :tabs>
      <template #cast><CastTable /></template>
      <template #tests>
        <div class="split side-first" style="--side: 380px">
          <UiCard :title="t('usagi.test')" :subtitle="t('usagi.tests.againstHint')"
            ><TestPanel
          /></UiCard>
          <TestLog />
        </div>
      </template>
      <template #lists><EntryLists /></template>
    </UiTabs>
  </UiPage>
</template>
