<script setup lang="ts">
import { api, say, t, usePages } from '@/app'
import { dayColumn } from '@/app/parts'
import { UiCard, UiEmpty, UiTable } from '@/ui'
import TestResult from './TestResult.vue'

const props = defineProps<{ characterId?: number }>()
const { data: tests, more } = usePages((page) => api.usagi.log({ id: props.characterId, ...page }))
</script>

<template>
  <UiCard v-if="tests" :title="t('usagi.tests.log')">
    <UiTable
      :label="t('usagi.tests.log')"
      :rows="tests"
      :columns="[
        dayColumn(),
        {
          key: 'what',
          label: t('usagi.test'),
          value: ({ who, what, pool }) => [who, say(what), pool].filter(Boolean).join(' · '),
        },
        { key: 'result', label: t('usagi.tests.result') },
      ]"
      @end="more"
    >
      <template #result="{ row }"><TestResult :made="row" /></template>
      <template #empty
        ><UiEmpty compact :title="t('usagi.tests.none')" :text="t('usagi.tests.noneHint')"
      /></template>
    </UiTable>
  </UiCard>
</template>
