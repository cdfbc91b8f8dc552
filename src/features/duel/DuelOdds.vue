<script setup lang="ts">
import { computed } from 'vue'
import type { Move, View } from '@backend/rules/duel/duelResolver'
import { t } from '@/app'
import { UiCard, UiFacts, UiShareBar, useFigures, type Tone } from '@/ui'
import { SIDE_TONES } from '../encounters'
import type { BoardProps } from '../encounters/kind'

const props = defineProps<BoardProps<View, Move>>()
const { percent } = useFigures()

const endings = computed((): { label: string; value: number; tone: Tone }[] => {
  const { odds, duellists } = props.view
  if (!odds) return []
  return [
    {
      label: t('duel.screen.winner', { name: duellists.a.name }),
      value: odds.a,
      tone: SIDE_TONES.a,
    },
    { label: t('duel.screen.kharmic'), value: odds.kharmic, tone: 'void' },
    { label: t('duel.screen.draw'), value: odds.draw, tone: 'neutral' },
    {
      label: t('duel.screen.winner', { name: duellists.b.name }),
      value: odds.b,
      tone: SIDE_TONES.b,
    },
  ]
})
</script>

<template>
  <UiCard v-if="view.odds" :title="t('duel.screen.odds')">
    <UiShareBar :label="t('duel.screen.odds')" :parts="endings" hide-legend />
    <UiFacts :facts="endings.map((ending) => ({ ...ending, value: percent(ending.value) }))" />
    <p class="muted small">{{ t('duel.screen.oddsHint') }}</p>
  </UiCard>
</template>
