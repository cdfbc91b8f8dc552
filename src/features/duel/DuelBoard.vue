<script setup lang="ts">
import { Swords } from '@lucide/vue'
import type { Move, View } from '@backend/rules/duel/duelResolver'
import { t } from '@/app'
import type { BoardProps } from '../encounters/kind'
import DuellistCard from './DuellistCard.vue'

defineProps<BoardProps<View, Move>>()
</script>

<template>
  <div class="facing">
    <DuellistCard side="a" :view :locked :send />
    <div class="between">
      <Swords :size="26" class="accent" />
      <span class="eyebrow">{{ t(`duel.screen.${view.kharmic ? 'kharmic' : view.stakes}`) }}</span>
    </div>
    <DuellistCard side="b" :view :locked :send />
  </div>
</template>

<style scoped>
.facing {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) 70px minmax(0, 1fr);
  gap: 4px;
}

.between {
  display: grid;
  place-content: center;
  place-items: center;
  gap: 6px;
  text-align: center;
}
</style>
