<script setup lang="ts">
import type { Ring } from '@backend/rules/character/traits'
import { t } from '@/app'
import { UiRing } from '@/ui'
import { RING_ROWS } from '../names'

defineProps<{ rings: Record<Ring, number> }>()
</script>

<template>
  <div class="spread">
    <div v-for="{ ring } in RING_ROWS" :key="ring" class="center">
      <UiRing :label="t(`game.ring.${ring}`)" :value="rings[ring]" :tone="ring" :size="40" />
      <div class="muted small" aria-hidden="true">{{ t(`game.ring.${ring}`) }}</div>
    </div>
  </div>
</template>
