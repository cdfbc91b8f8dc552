<script setup lang="ts">
import { computed } from 'vue'
import { api, say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiBadge, UiCard, UiPips } from '@/ui'
import type { Sheet } from '../shapes'

const props = defineProps<{ sheet: Sheet }>()
const hands = computed(() => [
  { name: t('usagi.initiative'), ...props.sheet.initiative },
  ...props.sheet.weapons.slice(0, 1),
  { name: t('usagi.defence.dodge'), ...props.sheet.dodge },
])
</script>

<template>
  <UiCard :title="t('usagi.cast.inFight')">
    <template #actions>
      <UiBadge v-if="sheet.fallen" tone="accent">{{ t('usagi.fight.fallen') }}</UiBadge>
      <span class="muted small">{{ t('usagi.hits') }}</span>
      <UiPips
        :label="t('usagi.hits')"
        tone="accent"
        :model-value="sheet.hits"
        :max="Math.max(sheet.hits, sheet.hitsToFall)"
        :save="(hits: number) => api.usagi.update({ id: sheet.id, hits })"
      />
    </template>
    <div class="grid-3">
      <div v-for="({ name, pool, terms }, place) in hands" :key="place">
        <p class="muted small">{{ say(name) }}</p>
        <ExplainedValue :value="pool" :terms :title="say(name)"
          ><strong class="serif">{{ pool }}</strong></ExplainedValue
        >
      </div>
    </div>
  </UiCard>
</template>
