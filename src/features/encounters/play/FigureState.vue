<script setup lang="ts">
import type { Figure } from '@backend/rules/encounter/figure'
import { t } from '@/app'
import { UiPips } from '@/ui'

defineProps<{ figure: Pick<Figure, 'track' | 'voidPoints'> }>()
</script>

<template>
  <div class="spread small">
    <span>
      {{ t(`game.woundLevel.${figure.track.level}`) }} ·
      {{ t('encounters.wounds', { count: figure.track.wounds }) }}
    </span>
    <UiPips
      :label="t('encounters.voidPoints')"
      :title="t('encounters.voidPoints')"
      tone="void"
      :model-value="figure.voidPoints.left"
      :max="figure.voidPoints.most"
    />
  </div>
</template>
