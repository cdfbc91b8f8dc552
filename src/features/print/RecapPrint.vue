<script setup lang="ts">
import { api, t, useLive } from '@/app'
import MarkdownText from '@/app/parts/MarkdownText.vue'
import { recapBody } from '@/features/chronicle/recapMarkdown'
import { recapDates, recapTitle } from '@/features/chronicle/wording'
import PaperFrame from './PaperFrame.vue'

const props = defineProps<{ id?: number }>()
const { data: recap, error } = useLive(() => api.chronicle.recap({ sessionId: props.id }))
</script>

<template>
  <PaperFrame
    :kind="t('chronicle.recap.title')"
    :title="recap && recapTitle(recap)"
    :subtitle="recap && recapDates(recap)"
    :error
  >
    <MarkdownText v-if="recap" :text="recapBody(recap)" :level="1" />
  </PaperFrame>
</template>
