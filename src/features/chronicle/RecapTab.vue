<script setup lang="ts">
import { Copy, Download, Printer } from '@lucide/vue'
import { computed, watch } from 'vue'
import { api, host, t, useLive } from '@/app'
import MarkdownText from '@/app/parts/MarkdownText.vue'
import { fileNameOf } from '@/features/print/fileName'
import { toast, UiButton, UiCard, UiSelect } from '@/ui'
import { useChosen } from './chosen'
import { recapBody, recapMarkdown } from './recapMarkdown'
import { recapDates, recapTitle, sessionName, type Recap } from './wording'

const chosen = useChosen('session')
const { data: recap, error } = useLive(() => api.chronicle.recap({ sessionId: chosen.value }))
watch(error, (failed) => failed && (chosen.value = undefined))
const { data: sessions } = useLive(() => api.chronicle.sessions({ limit: 1000 }))
const options = computed(() =>
  (sessions.value ?? []).map((session, index) => ({
    value: session.id,
    label: index === 0 ? t('chronicle.recap.sinceLast') : sessionName(session),
  })),
)

async function copy(shown: Recap): Promise<void> {
  await navigator.clipboard.writeText(recapMarkdown(shown))
  toast(t('chronicle.recap.copied'), { tone: 'good' })
}

function save(shown: Recap): Promise<boolean> {
  return host.saveFile(
    `${fileNameOf(recapTitle(shown))}.md`,
    new TextEncoder().encode(recapMarkdown(shown)),
  )
}
</script>

<template>
  <div v-if="recap" class="split" style="--side: 290px">
    <UiCard :title="recapTitle(recap)" :subtitle="recapDates(recap)" serif>
      <MarkdownText v-if="recapBody(recap)" :text="recapBody(recap)" :level="2" />
      <p v-else class="muted">{{ t('chronicle.recap.empty') }}</p>
    </UiCard>
    <UiCard :title="t('chronicle.recap.send')" class="sticky">
      <UiSelect
        v-if="recap.session"
        :label="t('chronicle.recap.period')"
        :options
        :model-value="recap.session.id"
        @update:model-value="chosen = $event"
      />
      <p class="muted">{{ t('chronicle.recap.hint') }}</p>
      <UiButton variant="primary" :icon="Copy" @click="copy(recap)">{{
        t('chronicle.recap.copy')
      }}</UiButton>
      <UiButton :icon="Download" @click="save(recap)">{{ t('chronicle.recap.save') }}</UiButton>
      <UiButton :icon="Printer" :to="`/print/recap/${recap.session?.id ?? ''}`">{{
        t('print.print')
      }}</UiButton>
    </UiCard>
  </div>
</template>
