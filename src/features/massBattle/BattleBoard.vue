<script setup lang="ts">
import { computed } from 'vue'
import type { Move, View } from '@backend/rules/massBattle/massBattleResolver'
import { say, t } from '@/app'
import type { BoardProps } from '../encounters/kind'
import { UiCard, UiNotice } from '@/ui'
import ArmyCard from './ArmyCard.vue'
import DeedLine from './DeedLine.vue'
import FighterRow from './FighterRow.vue'

const props = defineProps<BoardProps<View, Move>>()

const deeds = computed(() =>
  props.view.stage === 'deeds'
    ? props.view.fighters.flatMap((fighter) =>
        fighter.deed ? [{ fighter, deed: fighter.deed }] : [],
      )
    : [],
)
/** Those who stay out of the ranks come last. */
const fighters = computed(() =>
  props.view.fighters.toSorted((a, b) => Number(a.isGeneral) - Number(b.isGeneral)),
)
</script>

<template>
  <div class="grid-2">
    <ArmyCard
      v-for="army in view.armies"
      :key="army.side"
      :army
      :view
      :locked
      :send
      :roll="rolls.find(({ key }) => key === `general.${army.side}`)"
    />
  </div>
  <UiNotice v-for="reminder in view.reminders" :key="reminder.key">{{ say(reminder) }}</UiNotice>
  <UiCard v-if="deeds.length > 0" :title="t('massBattle.stage.deeds')" selected>
    <ul class="plain-list divided">
      <DeedLine
        v-for="{ fighter, deed } in deeds"
        :key="fighter.id"
        :fighter
        :deed
        :view
        :locked
        :send
      />
    </ul>
  </UiCard>
  <UiCard v-if="fighters.length > 0" class="ranks">
    <table :aria-label="t('massBattle.board.samurai')">
      <thead>
        <tr>
          <th>{{ t('massBattle.board.samurai') }}</th>
          <th>{{ t('massBattle.board.engagement') }}</th>
          <th>{{ t('massBattle.board.roll') }}</th>
          <th>{{ t('massBattle.board.fate') }}</th>
          <th>
            <span class="visually-hidden">{{ t('app.actions') }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <FighterRow
          v-for="fighter in fighters"
          :key="fighter.id"
          :fighter
          :view
          :rolls
          :locked
          :send
        />
      </tbody>
    </table>
  </UiCard>
</template>

<style scoped>
.ui-card.ranks {
  padding: 4px 10px;
}

.ranks :deep(:is(th, td)) {
  padding: 4px;
}
</style>
