<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import type { Figure } from '@backend/rules/encounter/figure'
import { t } from '@/app'
import { WoundBar } from '@/app/parts'
import { colourOf, UiAvatar, UiBadge, UiCard, UiPips } from '@/ui'
import { SIDE_TONES } from '../sides'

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
      <div class="spread small">
        <span>
          {{ t(`game.woundLevel.${figure.track.level}`) }} ·
          {{ t('encounters.wounds', { count: figure.track.wounds }) }}
        </span>
        <UiPips
          :label="t('encounters.voidPoints')"
          tone="void"
          :model-value="figure.voidPoints.left"
          :max="figure.voidPoints.most"
        />
      </div>
      <WoundBar :track="figure.track" compact />
    </div>
    <slot />
  </UiCard>
</template>
