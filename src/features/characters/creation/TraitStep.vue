<script setup lang="ts">
import { t } from '@/app'
import { colourOf, UiStepper } from '@/ui'
import { RING_ROWS } from '../names'
import type { Draft, Wishes } from './draft'

defineProps<{ draft: Draft }>()
const wishes = defineModel<Wishes>({ required: true })
</script>

<template>
  <div class="grid-5">
    <div v-for="{ ring, traits } in RING_ROWS" :key="ring" class="stack">
      <span class="eyebrow" :style="{ color: colourOf(ring) }"
        >{{ t(`game.ring.${ring}`) }} {{ draft.rings[ring] }}</span
      >
      <UiStepper
        v-for="{ trait, price } in draft.traits.filter((one) => traits.includes(one.trait))"
        :key="trait"
        :label="t(`game.trait.${trait}`)"
        :model-value="draft.start.traits[trait] + (wishes.traits[trait] ?? 0)"
        :min="draft.start.traits[trait]"
        :max="10"
        :hint="price === null ? undefined : t('characters.guided.nextCosts', { xp: price })"
        @update:model-value="wishes.traits[trait] = $event - draft.start.traits[trait]"
      />
    </div>
  </div>
</template>
