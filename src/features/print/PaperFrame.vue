<script setup lang="ts">
import { ArrowLeft, FileDown, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { host, router, say, t, useApp } from '@/app'
import { UiButton, UiNotice, UiSegmented } from '@/ui'
import { fileNameOf } from './fileName'
import { usePaper } from './paper'
import './paper.css'

const props = defineProps<{
  /** What sort of document it is. */
  kind: string
  /** Absent until there is something to print. */
  title?: string
  subtitle?: string
  error?: string
}>()

const app = useApp()
const paper = usePaper()
const papers = computed(() => [
  { value: 'A4' as const, label: 'A4' },
  { value: 'Letter' as const, label: t('print.letter') },
])

const leave = (): unknown => (history.state?.back ? router.back() : router.push('/'))
const savePdf = (): Promise<void> =>
  host.print({ paper: paper.value, pdfName: fileNameOf(props.title ?? '') })
</script>

<template>
  <header class="row paper-tools">
    <UiButton variant="quiet" :icon="ArrowLeft" @click="leave">{{ t('print.back') }}</UiButton>
    <span class="grow" />
    <slot name="options" />
    <UiSegmented v-model="paper" :label="t('print.paper')" hide-label :options="papers" />
    <UiButton :icon="FileDown" :disabled="!title" @click="savePdf">{{ t('print.pdf') }}</UiButton>
    <UiButton variant="primary" :icon="Printer" :disabled="!title" @click="host.print({ paper })">{{
      t('print.print')
    }}</UiButton>
  </header>
  <main>
    <UiNotice v-if="error" tone="error">{{ error }}</UiNotice>
    <article v-else-if="title" class="paper" :data-paper="paper">
      <div class="paper-head">
        <div class="spread eyebrow">
          <span class="accent">{{ kind }}</span>
          <span>{{ app.campaign?.name }} · {{ say({ day: app.today }) }}</span>
        </div>
        <h1>{{ title }}</h1>
        <p v-if="subtitle" class="muted">{{ subtitle }}</p>
      </div>
      <slot />
    </article>
  </main>
</template>
