<script setup lang="ts">
import { EyeOff, Flag } from '@lucide/vue'
import { SHAPES } from './shapes'
import { iconOf, type Shown } from './token'

defineProps<{ unit: Shown }>()
</script>

<template>
  <g class="token" :class="[unit.side, unit.condition, { unseen: unit.hidden }]">
    <path class="body" :d="SHAPES[unit.formation]" :transform="`rotate(${unit.facing * 45})`" />
    <component
      :is="unit.condition === 'routed' ? Flag : iconOf(unit)"
      class="arm"
      x="-19"
      y="-19"
      :size="38"
      :stroke-width="2.4"
    />
    <template v-if="unit.numbers">
      <path class="gauge" d="M-36 37h72v11h-72z" />
      <path
        class="health"
        :d="`M-36 37h${(72 * unit.numbers.health) / unit.numbers.fullHealth}v11H-36z`"
      />
      <g v-if="unit.numbers.marks > 0" transform="translate(36 -36)">
        <path class="seal" d="M0-22l22 22-22 22-22-22z" />
        <text y="10">{{ unit.numbers.marks }}</text>
      </g>
    </template>
    <path v-else-if="unit.shape === 'damaged'" class="seal" d="M20 46l20-30 8 5-20 30z" />
    <!-- Over the Health bar, which would hide it when the unit faces south. -->
    <path class="front" d="M0-56l15 19h-30z" :transform="`rotate(${unit.facing * 45})`" />
    <g v-if="unit.condition !== 'ready'" transform="translate(-35 -35)">
      <circle class="seal" r="18" />
      <text y="10">{{ unit.condition === 'disorganised' ? '!' : '!!' }}</text>
    </g>
    <path v-if="unit.hero" class="star" d="M-37 4l5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z" />
    <EyeOff v-if="unit.hidden" class="eye" x="18" y="6" :size="32" :stroke-width="2.6" />
  </g>
</template>

<style scoped>
/* One army is solid and the other hollow, so that colour is not needed to tell them apart. */
.a {
  --edge-ink: var(--water);
  --field: var(--water);
  --charge: var(--surface);
}

.b {
  --edge-ink: var(--earth);
  --field: var(--surface);
  --charge: var(--ink);
}

.body {
  fill: var(--field);
  stroke: var(--edge-ink);
  stroke-linejoin: round;
  stroke-width: 6;
}

.disorganised .body,
.routed .body {
  stroke: var(--accent);
  stroke-dasharray: 12 9;
}

.unseen .body {
  fill-opacity: 0.65;
  stroke-dasharray: 3 7;
}

.front {
  fill: var(--ink);
  paint-order: stroke;
  stroke: var(--surface);
  stroke-width: 5;
}

.arm {
  color: var(--charge);
}

.eye {
  color: var(--ink);
}

.gauge {
  fill: var(--surface);
  stroke: var(--ink);
  stroke-width: 4;
}

.health {
  fill: var(--good);
}

.seal,
.star {
  fill: var(--accent);
  stroke: var(--surface);
  stroke-width: 3;
}

.star {
  fill: var(--warn);
}

text {
  fill: var(--on-accent);
  font-size: 28px;
  font-weight: 800;
  text-anchor: middle;
}
</style>
