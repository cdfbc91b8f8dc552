<script setup lang="ts">
import type { Modifier } from '@backend/rules/character/modifier'
import { api, say, t, useAnswer } from '@/app'
import type { EntryFields } from './entryForm'

const props = defineProps<{ entry: EntryFields }>()
const { data: effects } = useAnswer(() => {
  const modifiers: Modifier[] = props.entry.modifiers.map((modifier) => ({ ...modifier }))
  return modifiers.length > 0 ? api.campaign.describeModifiers({ modifiers }) : undefined
})
</script>

<template>
  <div class="grow summary">
    <strong>{{ entry.name }}</strong>
    <span class="muted small">{{ ` · ${t(`characters.entry.kind.${entry.kind}`)}` }}</span>
    <div v-if="effects" class="small">{{ effects.map(say).join(' · ') }}</div>
    <p v-if="entry.notes" class="muted small prose notes">{{ entry.notes }}</p>
  </div>
</template>

<style scoped>
.summary {
  white-space: normal;
  overflow-wrap: anywhere;
}

.notes {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
