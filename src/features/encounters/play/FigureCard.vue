<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import type { Figure } from '@backend/rules/encounter/figure'
import { t } from '@/app'
import { WoundBar } from '@/app/parts'
import { colourOf, UiAvatar, UiBadge, UiCard } from '@/ui'
import { SIDE_TONES } from '../sides'
import FigureState from './FigureState.vue'

defineProps<{ figure: Figure; detail?: string; selected?: boolean }>()
</script>

<template>
  <UiCard :selected :aria-label="figure.name">
    <div class="spread">
      <UiAvatar :name="figure.name" :size="36" :tone="SIDE_TONES[figure.side]" />
      <div class="grow">
        <h2 class="serif" :style="{ color: colourOf(SIDE_TONES[figure.side]) }">
          {{ figure.name }}
        </h2>
        <p v-if="detail" class="muted small">{{ detail }}</p>
      </div>
      <UiBadge v-if="figure.hidden" :icon="EyeOff">{{ t('encounters.hidden') }}</UiBadge>
      <slot name="badges" />
    </div>
    <div class="stack tight">
      <FigureState :figure />
      <WoundBar :track="figure.track" compact />
    </div>
    <slot />
  </UiCard>
</template>
