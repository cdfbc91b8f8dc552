<script setup lang="ts">
import type { PublicFigure } from '@backend/rules/encounter/figure'
import { t } from '@/app'
import { WoundBar } from '@/app/parts'
import { colourOf, UiCard, UiPips } from '@/ui'
import { SIDE_TONES } from '../encounters/sides'

defineProps<{ figure: PublicFigure; selected?: boolean }>()
</script>

<template>
  <UiCard :selected :aria-label="figure.name">
    <slot name="lead" />
    <h2 class="serif" :style="{ color: colourOf(SIDE_TONES[figure.side]) }">{{ figure.name }}</h2>
    <div class="spread">
      <span :class="figure.level === 'healthy' ? 'muted' : 'accent'">
        {{ t(`game.woundLevel.${figure.level}`) }}
        <template v-if="figure.own?.track.wounds"
          >· {{ t('encounters.wounds', { count: figure.own.track.wounds }) }}</template
        >
      </span>
      <UiPips
        v-if="figure.own"
        :label="t('encounters.voidPoints')"
        tone="void"
        :model-value="figure.own.voidPoints.left"
        :max="figure.own.voidPoints.most"
      />
    </div>
    <WoundBar v-if="figure.own" :track="figure.own.track" compact />
    <slot />
  </UiCard>
</template>
