<script setup lang="ts">
import { computed } from 'vue'
import type { PublicView } from '@backend/rules/duel/duelResolver'
import { say, t } from '@/app'
import { UiAvatar, UiBadge, UiFacts, UiSteps } from '@/ui'
import type { PlayerProps } from '../encounters/kind'
import { SIDE_TONES } from '../encounters/sides'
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
  <div class="grid-2 grow">
    <PublicFigureCard
      v-for="figure in view.duellists"
      :key="figure.id"
      :figure
      :selected="view.ending?.winner === figure.side"
    >
      <template #lead>
        <div class="spread top">
          <UiAvatar :name="figure.name" :size="72" :tone="SIDE_TONES[figure.side]" />
          <UiBadge v-if="view.ending?.winner === figure.side" tone="accent" solid>{{
            t('duel.screen.wins')
          }}</UiBadge>
          <UiBadge v-else-if="!view.ending && view.first?.side === figure.side" tone="accent">{{
            t('duel.screen.first')
          }}</UiBadge>
        </div>
      </template>
      <template v-if="figure.learned.length > 0">
        <h3 class="eyebrow">{{ t('duel.screen.seen') }}</h3>
        <UiFacts
          :facts="
            figure.learned.map(({ label, value }) => ({ label: say(label), value: say(value) }))
          "
        />
      </template>
    </PublicFigureCard>
  </div>
</template>
