<script setup lang="ts">
import type { PublicView } from '@backend/rules/usagi/usagiResolver'
import { say, t } from '@/app'
import { UiAvatar, UiBadge, UiCard, UiPips } from '@/ui'
import type { PlayerProps } from '../../encounters/kind'
import { FACTION_TONES } from '../shapes'
import BearingBadges from './BearingBadges.vue'

defineProps<PlayerProps<PublicView>>()
</script>

<template>
  <span v-if="view.unsteady" class="eyebrow">{{ t('usagi.fight.unsteady') }}</span>
  <div class="grid-auto grow">
    <UiCard v-for="faction in view.factions" :key="faction.id" :title="say(faction.name)">
      <div
        v-for="fighter in faction.fighters"
        :key="fighter.id"
        class="row nowrap"
        :aria-current="fighter.active"
      >
        <UiAvatar
          :name="fighter.name"
          :size="34"
          :tone="fighter.active ? 'accent' : FACTION_TONES[faction.id]"
        />
        <div class="grow">
          <strong class="serif" :class="{ accent: fighter.active }">{{ fighter.name }}</strong>
          <div class="row tight"><BearingBadges :fighter /></div>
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
