<script setup lang="ts">
import type { Shown } from './token'
import UnitToken from './UnitToken.vue'

/** On a map seen from far, the token in hand is still this many pixels across. */
const SMALLEST = 28

defineProps<{ unit: Shown; x: number; y: number; cell: number }>()
</script>

<template>
  <div class="ghost" data-ghost :style="{ transform: `translate(${x}px, ${y}px)` }">
    <svg viewBox="-53 -53 106 106" :width="Math.max(SMALLEST, cell)" aria-hidden="true">
      <UnitToken :unit />
    </svg>
  </div>
</template>

<style scoped>
.ghost {
  position: absolute;
  top: 0;
  left: 0;
  opacity: 0.8;
  pointer-events: none;
  translate: -50% -50%;
  will-change: transform;
}

svg {
  display: block;
  overflow: visible;
  filter: drop-shadow(0 2px 2px rgb(0 0 0 / 40%));
}
</style>
