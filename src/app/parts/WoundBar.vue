<script setup lang="ts">
import { computed } from 'vue'
import type { WoundTrack } from '@backend/rules/character/wounds'
import { UiTrack } from '@/ui'
import { say, t } from '../language'

const props = defineProps<{ track: WoundTrack; compact?: boolean }>()

const segments = computed(() =>
  props.track.levels.map(({ level, upTo, penalty }, index, levels) => {
    const name = t(`game.woundLevel.${level}`)
    const short = level === 'out' ? t('app.out') : say(-penalty)
    return {
      label: level === 'healthy' ? name : short,
      size: upTo - (levels[index - 1]?.upTo ?? 0),
      title: t('app.woundLevelUpTo', { level: name, upTo }),
    }
  }),
)
const current = computed(() =>
  props.track.levels.findIndex(({ level }) => level === props.track.level),
)
</script>

<template>
  <UiTrack :label="t('game.wounds')" :value="track.wounds" :segments :current :compact />
</template>
