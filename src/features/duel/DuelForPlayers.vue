<script setup lang="ts">
import { computed } from 'vue'
import type { PublicView } from '@backend/rules/duel/duelResolver'
import { say, t } from '@/app'
import { UiBadge, UiFacts, UiSteps } from '@/ui'
import type { PlayerProps } from '../encounters/kind'
import { PublicFigureCard } from '../player'

const props = defineProps<PlayerProps<PublicView>>()
const steps = computed(() =>
  props.view.phases.map(({ phase, label }) => ({ value: phase, label: say(label) })),
)
</script>

<template>
  <div class="spread">
    <UiSteps :model-value="view.phase" :label="t('duel.screen.phases')" :steps />
    <span class="eyebrow">{{ t(`duel.screen.${view.kharmic ? 'kharmic' : view.stakes}`) }}</span>
  </div>
  <div class="grid-2">
    <PublicFigureCard
      v-for="figure in view.duellists"
      :key="figure.id"
      :figure
      :selected="view.ending?.winner === figure.side"
    >
      <div v-if="view.ending?.winner === figure.side">
        <UiBadge tone="accent" solid>{{ t('duel.screen.wins') }}</UiBadge>
      </div>
      <div v-else-if="view.first?.side === figure.side">
        <UiBadge tone="accent">{{ t('duel.screen.first') }}</UiBadge>
      </div>
      <UiFacts
        v-if="figure.learned.length > 0"
        :facts="
          figure.learned.map(({ label, value }) => ({ label: say(label), value: say(value) }))
        "
      />
    </PublicFigureCard>
  </div>
</template>
