<script setup lang="ts">
import { t } from '@/app'
import type { Rolls } from '@/features/characters/sheet/openSheet'

defineProps<{ rings: Rolls['rings'] }>()
</script>

<template>
  <div class="rings">
    <div v-for="{ ring, rank, traits } in rings" :key="ring" class="row tight nowrap">
      <span class="circle">{{ rank }}</span>
      <div class="grow small">
        <div class="eyebrow">{{ t(`game.ring.${ring}`) }}</div>
        <div v-for="one in traits" :key="one.trait">
          {{ t(`game.trait.${one.trait}`) }} <b>{{ one.rank }}</b>
        </div>
        <div v-if="ring === 'void'"><span v-for="point in rank" :key="point" class="point" /></div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.rings {
  display: flex;
  justify-content: space-between;
  gap: 6pt;
}

.circle {
  display: grid;
  flex: none;
  place-items: center;
  width: 32pt;
  height: 32pt;
  border: 1.5pt solid var(--ink);
  border-radius: 50%;
  font: 600 17pt var(--font-title);
}

.point {
  display: inline-block;
  width: 8pt;
  height: 8pt;
  margin-right: 2pt;
  border: 0.75pt solid var(--ink);
  border-radius: 50%;
}
</style>
