<script setup lang="ts">
import type { PublicView } from '@backend/rules/usagi/usagiResolver'
import { say, t } from '@/app'
import { colourOf, UiAvatar, UiBadge, UiCard, UiPips } from '@/ui'
import type { PlayerProps } from '../../encounters/kind'
import { FACTION_TONES } from '../shapes'
import BearingBadges from './BearingBadges.vue'

defineProps<PlayerProps<PublicView>>()
</script>

<template>
  <span v-if="view.unsteady" class="eyebrow">{{ t('usagi.fight.unsteady') }}</span>
  <div class="grow" :class="view.factions.length > 2 ? 'grid-3' : 'grid-2'">
    <UiCard v-for="faction in view.factions" :key="faction.id">
      <h2 class="serif" :style="{ color: colourOf(FACTION_TONES[faction.id]) }">
        {{ say(faction.name) }}
      </h2>
      <div
        v-for="fighter in faction.fighters"
        :key="fighter.id"
        class="row nowrap"
        :aria-current="fighter.active"
      >
        <UiAvatar
          :name="fighter.name"
          :size="28"
          :tone="fighter.active ? 'accent' : FACTION_TONES[faction.id]"
        />
        <div class="grow row tight">
          <strong class="serif" :class="{ accent: fighter.active }">{{ fighter.name }}</strong>
          <BearingBadges :fighter />
        </div>
        <UiPips
          v-if="fighter.own"
          :label="t('usagi.hits')"
          tone="accent"
          :model-value="fighter.own.hits"
          :max="fighter.own.hitsToFall"
        />
        <UiBadge v-else-if="fighter.hurt && !fighter.fallen">{{ t('usagi.fight.hurt') }}</UiBadge>
      </div>
    </UiCard>
  </div>
</template>
