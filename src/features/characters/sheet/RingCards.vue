<script setup lang="ts">
import { api, t } from '@/app'
import RollButton from '@/features/dice/RollButton.vue'
import { colourOf, UiCard, UiPips, UiRing } from '@/ui'
import { useSheet, type Rolls } from './openSheet'

defineProps<{ rings: Rolls['rings'] }>()
const sheet = useSheet()

const saveVoid = (points: number): Promise<unknown> =>
  api.characters.update({ id: sheet.value.id, voidSpent: sheet.value.traits.void - points })
</script>

<template>
  <div class="grid-5">
    <UiCard v-for="{ ring, rank, dice, traits } in rings" :key="ring">
      <div class="ring-card">
        <span class="circle">
          <RollButton
            :character-id="sheet.id"
            v-bind="dice"
            :label="`${t(`game.ring.${ring}`)} ${rank}`"
          >
            <UiRing :label="t(`game.ring.${ring}`)" :value="rank" :tone="ring" :size="46" />
          </RollButton>
        </span>
        <div class="grow">
          <div class="eyebrow" :style="{ color: colourOf(ring) }">{{ t(`game.ring.${ring}`) }}</div>
          <div v-for="one in traits" :key="one.trait" class="trait">
            <RollButton
              :character-id="sheet.id"
              v-bind="one.dice"
              :label="`${t(`game.trait.${one.trait}`)} ${one.rank}`"
            >
              <span class="trait-name">{{ t(`game.trait.${one.trait}`) }}</span> {{ one.rank }}
            </RollButton>
          </div>
          <UiPips
            v-if="ring === 'void'"
            :label="t('game.voidPoints')"
            :model-value="sheet.voidPoints"
            :max="rank"
            tone="void"
            :save="saveVoid"
          />
        </div>
      </div>
    </UiCard>
  </div>
</template>

<style scoped>
.ring-card {
  display: flex;
  min-height: 66px;
  align-items: center;
  gap: 10px;
}

.circle :deep(button),
.circle :deep(button:hover),
.circle :deep(button[aria-expanded='true']) {
  display: flex;
  padding: 0;
  border-radius: 50%;
  background: none;
}

.circle :deep(button:hover) {
  background: var(--hover);
}

.trait :deep(button) {
  display: flex;
  width: calc(100% + 8px);
  align-items: center;
  justify-content: space-between;
  padding-inline: 4px;
  margin-inline: -4px;
}

.trait :deep(button:not(:hover, [aria-expanded='true'])) {
  background: none;
}

.trait-name {
  font-weight: 400;
}
</style>
