<script setup lang="ts">
import { computed } from 'vue'
import type { Terrain } from '@backend/rules/warfare/battleMap'
import { say, t } from '@/app'
import GroundCanvas from '../map/GroundCanvas.vue'
import { BARE, ROAD } from '../map/squares'

const props = defineProps<{ terrains: readonly Terrain[] }>()
const chosen = defineModel<string>({ required: true })

function effectsOf({ slow, cover, height }: Terrain): string {
  return [
    slow && t('warfare.setup.slows', { metres: slow * 10 }),
    cover && `${t('warfare.term.cover')} +${cover}`,
    height && `${t('warfare.term.height')} +${height}B`,
  ]
    .filter(Boolean)
    .join(' · ')
}

const paints = computed(() => [
  ...props.terrains.map((terrain) => ({
    letter: terrain.letter,
    name: say(terrain.name),
    effects: terrain.id === 'deepWater' ? t('warfare.setup.deepEffect') : effectsOf(terrain),
    map: { rows: [terrain.letter], roads: [] },
  })),
  {
    letter: ROAD,
    name: t('warfare.terrain.road'),
    effects: t('warfare.setup.roadEffect'),
    map: { rows: [BARE], roads: [ROAD] },
  },
])
const current = computed(() => paints.value.find(({ letter }) => letter === chosen.value))
</script>

<template>
  <div class="paints" role="radiogroup" :aria-label="t('warfare.setup.terrain')">
    <label v-for="{ letter, name, map } in paints" :key="letter" :title="name">
      <GroundCanvas :map :terrains />
      <input v-model="chosen" type="radio" name="terrain" :value="letter" :aria-label="name" />
    </label>
  </div>
  <p>
    <strong>{{ current?.name }}</strong> <span class="small muted">{{ current?.effects }}</span>
  </p>
</template>

<style scoped>
.paints {
  display: grid;
  gap: 5px;
  grid-template-columns: repeat(6, 1fr);
}

label {
  position: relative;
}

canvas {
  display: block;
  width: 100%;
  border-radius: var(--radius-small);
}

input {
  position: absolute;
  width: 100%;
  height: 100%;
  margin: 0;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  appearance: none;
  cursor: pointer;
  inset: 0;
}

input:checked {
  border: 3px solid var(--accent);
}
</style>
