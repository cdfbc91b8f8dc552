<script setup lang="ts">
import type { PublicFighter, PublicView } from '@backend/rules/effort/publicView'
import { say, t } from '@/app'
import { WoundBar } from '@/app/parts'
import type { PlayerProps } from '../encounters/kind'
import EngagementPicture from './EngagementPicture.vue'
import FighterToken from './FighterToken.vue'

const ROW_HEIGHT = 56

defineProps<PlayerProps<PublicView>>()

function detailOf(fighter: PublicFighter): string {
  const { weapon, level, numbers } = fighter
  return [
    level !== 'healthy' && t(`game.woundLevel.${level}`),
    fighter.stands && fighter.static && t('effort.screen.static'),
    numbers?.efforts && t('effort.screen.efforts', { count: numbers.efforts }),
    say(weapon),
  ]
    .filter(Boolean)
    .join(' · ')
}
</script>

<template>
  <EngagementPicture :fighters="view.fighters" :pairs="view.pairs" :row-height="ROW_HEIGHT">
    <template #fighter="{ fighter }">
      <FighterToken
        :name="fighter.name"
        :place="view.order.indexOf(fighter.id) + 1"
        :current="fighter.id === view.turn"
        :stands="fighter.stands"
      >
        <template v-if="fighter.numbers" #end>
          <span class="small num">{{ t('encounters.roll.tn', { tn: fighter.numbers.tn }) }}</span>
        </template>
        <span class="small muted truncate">{{ detailOf(fighter) }}</span>
        <WoundBar v-if="fighter.own" :track="fighter.own.track" compact />
      </FighterToken>
    </template>
    <template #mark="{ icon, label }">
      <component :is="icon" :size="20" class="sign" role="img" :aria-label="label" />
    </template>
  </EngagementPicture>
</template>

<style scoped>
.sign {
  margin-inline: 6px;
}
</style>
