<script setup lang="ts">
import { BowArrow, Swords } from '@lucide/vue'
import { computed } from 'vue'
import type { Assault, Engagement } from '@backend/rules/warfare/engagements'
import type { Shown } from '../map/token'
import { tell } from './wording'

/** Coming from the left: straight on, turning into a flank, or going round to the rear. */
const ARROWS: Record<Assault['aspect'], string> = {
  front: 'M1 8h13M10 4l4 4-4 4',
  flank: 'M1 3h6q4 0 4 4v7M7 10l4 4 4-4',
  rear: 'M1 2h9a4.5 4.5 0 0 1 0 9H5M8.5 7.5L5 11l3.5 3.5',
}

const props = defineProps<{ pair: Engagement; a: Shown; b: Shown }>()
const label = computed(() => tell(props.pair, props.a, props.b))
</script>

<template>
  <span class="sign" role="img" :aria-label="label" :title="label">
    <component :is="pair.contact ? Swords : BowArrow" v-if="pair.assaults.length < 2" :size="13" />
    <svg
      v-for="{ by, aspect } in pair.assaults"
      :key="by"
      class="arrow"
      :class="[by === a.id ? 'east' : 'west', { accent: aspect !== 'front' }]"
      viewBox="0 0 16 16"
      aria-hidden="true"
    >
      <path :d="ARROWS[aspect]" />
    </svg>
  </span>
</template>

<style scoped>
.sign {
  display: flex;
  height: 18px;
  align-items: center;
  gap: 2px;
  padding-inline: 4px;
}

.arrow {
  width: 13px;
  fill: none;
  stroke: currentcolor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2;
}

/* Each arrow is on the side that it comes from. */
.east {
  order: -1;
}

.west {
  order: 1;
  scale: -1 1;
}
</style>
