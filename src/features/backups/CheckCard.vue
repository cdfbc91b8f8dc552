<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { api, say, t, type ResultOf } from '@/app'
import { UiButton, UiCard, UiNotice } from '@/ui'

const report = shallowRef<ResultOf<typeof api.check.run>>()
const busy = ref(false)

async function check(): Promise<void> {
  busy.value = true
  report.value = undefined
  report.value = await api.check.run().finally(() => (busy.value = false))
  if (report.value.damaged) await api.backups.examine()
}
</script>

<template>
  <UiCard :title="t('backups.check.title')">
    <p class="muted">{{ t('backups.check.about') }}</p>
    <div>
      <UiButton :icon="ShieldCheck" :busy @click="check">{{ t('backups.check.run') }}</UiButton>
    </div>
    <template v-if="report">
      <UiNotice v-if="report.ok" tone="good">{{ t('backups.check.sound') }}</UiNotice>
      <UiNotice v-else tone="error" :title="t('backups.check.faults')">
        <p v-for="(finding, index) in report.faults" :key="index">{{ say(finding) }}</p>
      </UiNotice>
      <UiNotice v-if="report.warnings.length > 0" tone="warn" :title="t('backups.check.warnings')">
        <p v-for="(finding, index) in report.warnings" :key="index">{{ say(finding) }}</p>
      </UiNotice>
    </template>
  </UiCard>
</template>
