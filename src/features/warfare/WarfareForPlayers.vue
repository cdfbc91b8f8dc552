<script setup lang="ts">
import { computed } from 'vue'
import type { PublicView } from '@backend/rules/warfare/warfareResolver'
import { say } from '@/app'
import { UiBadge } from '@/ui'
import type { PlayerProps } from '../encounters/kind'
import { SIDE_TONES } from '../encounters/sides'
import BattleLines from './lines/BattleLines.vue'
import MapView from './map/MapView.vue'

const props = defineProps<PlayerProps<PublicView>>()
const units = computed(() =>
  props.view.units.map((unit) => ({
    ...unit,
    hero: props.view.leaders.find(({ attachedTo }) => attachedTo === unit.id)?.id,
  })),
)
</script>

<template>
  <div class="row tight">
    <UiBadge
      v-for="({ side, name, current }, index) in view.turns"
      :key="index"
      :tone="SIDE_TONES[side]"
      :solid="current"
    >
      {{ say(name) }}
    </UiBadge>
  </div>
  <MapView
    v-if="view.map"
    :map="view.map"
    :terrains="view.terrains"
    :breaches="view.breaches"
    :units
    :hint="
      view.armies.map(({ side, name }) => `${side === 'a' ? '■' : '□'} ${say(name)}`).join(' · ')
    "
  />
  <BattleLines v-else :armies="view.armies" :units :engagements="view.engagements" />
</template>
