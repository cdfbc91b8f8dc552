<script setup lang="ts">
import type { Trait } from '@backend/rules/character/traits'
import { t } from '@/app'
import { colourOf, UiCard, UiStepper } from '@/ui'
import { RING_ROWS } from '../names'
import { giveRank } from './giveRank'
import { useSheet, type Rolls } from './openSheet'

defineProps<{ rings: Rolls['rings'] }>()
const sheet = useSheet()

const save = (trait: Trait, rank: number): Promise<void> =>
  giveRank({ id: sheet.value.id, traits: { [trait]: rank } })
</script>

<template>
  <div class="grid-5">
    <UiCard v-for="{ ring, traits } in RING_ROWS" :key="ring" class="ranks">
      <div class="eyebrow" :style="{ color: colourOf(ring) }">
        {{ t(`game.ring.${ring}`) }} {{ rings.find((one) => one.ring === ring)?.rank }}
      </div>
      <UiStepper
        v-for="trait in traits"
        :key="trait"
        class="trait"
        :label="t(`game.trait.${trait}`)"
        :model-value="sheet.traits[trait]"
        :min="1"
        :max="10"
        :save="(rank: number) => save(trait, rank)"
      />
    </UiCard>
  </div>
</template>

<style scoped>
.ranks {
  gap: 3px;
  padding: 7px 12px 8px;

  --control: 26px;
  --width: 30px;
}

.ranks .trait {
  flex-flow: row wrap;
  align-items: center;
  justify-content: space-between;
}
</style>
