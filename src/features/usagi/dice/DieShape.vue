<script setup lang="ts">
import { colourOf, type Tone } from '@/ui'
import type { Size } from '../shapes'

const OUTLINES: Record<Size, string> = {
  4: '20,2 39,35 1,35',
  6: '5,5 35,5 35,35 5,35',
  8: '20,1 36,10.5 36,29.5 20,39 4,29.5 4,10.5',
  10: '20,1 38,22 20,39 2,22',
  12: '20,2 39,16 32,38 8,38 1,16',
}

const { size = 44 } = defineProps<{ sides: Size; tone: Tone; size?: number }>()
</script>

<template>
  <svg
    viewBox="-1 -1 42 42"
    :width="size"
    :height="size"
    role="img"
    :aria-label="`d${sides}`"
    :style="{ color: colourOf(tone) }"
  >
    <polygon :points="OUTLINES[sides]" />
    <text x="20" :y="sides === 4 ? 30 : 26">{{ sides }}</text>
  </svg>
</template>

<style scoped>
svg {
  flex: none;
}

polygon {
  fill: currentColor;
  fill-opacity: 0.1;
  stroke: currentColor;
  stroke-linejoin: round;
  stroke-width: 2;
}

text {
  fill: currentColor;
  font: 700 17px var(--font-title);
  text-anchor: middle;
}
</style>
