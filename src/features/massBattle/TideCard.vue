<script setup lang="ts">
import { CloudMoon, Table2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Move, View } from '@backend/rules/massBattle/massBattleResolver'
import { say, t } from '@/app'
import { SIDE_TONES } from '../encounters'
import type { BoardProps } from '../encounters/kind'
import { UiBarChart, UiButton, UiCard, UiDialog, UiPopover, UiShareBar } from '@/ui'
import BattleGrid from './BattleGrid.vue'
import ConditionFields from './ConditionFields.vue'

const props = defineProps<BoardProps<View, Move>>()

const TONES = { ...SIDE_TONES, even: 'neutral' } as const
const showingTable = ref(false)
const bars = computed(() =>
  props.view.tides.map(({ turn, lead, tide }) => ({
    label: String(turn),
    value: lead,
    tone: TONES[tide],
  })),
)
const odds = computed(() =>
  (['a', 'even', 'b'] as const).map((tide) => ({
    label: tide === 'even' ? t('massBattle.grid.even') : say(props.view.armies[tide].name),
    value: props.view.tideOdds[tide],
    tone: TONES[tide],
  })),
)
const lit = computed(() =>
  props.view.fighters.flatMap(({ name, lot }) =>
    lot ? [{ name, row: lot.row, column: lot.column }] : [],
  ),
)
</script>

<template>
  <UiCard
    :title="t('massBattle.board.tide', { a: view.armies.a.turnsWon, b: view.armies.b.turnsWon })"
  >
    <template #actions>
      <UiButton
        small
        :icon="Table2"
        :label="t('massBattle.term.table')"
        @click="showingTable = true"
      />
      <UiPopover v-if="!locked && !view.end" :label="t('massBattle.board.conditions')" align="end">
        <template #trigger
          ><UiButton small :icon="CloudMoon" :label="t('massBattle.board.conditions')"
        /></template>
        <ConditionFields
          :conditions="view"
          :change="(changes) => send({ type: 'conditions', ...changes })"
        />
      </UiPopover>
    </template>
    <UiBarChart
      v-if="bars.length > 0"
      :label="t('massBattle.board.leadOf', { army: view.armies.a.name })"
      :bars
      :height="96"
      :format="(lead) => say(Math.abs(lead))"
    />
    <UiShareBar v-if="!view.tide && !view.end" :label="t('massBattle.board.odds')" :parts="odds" />
    <p class="small muted">{{ say(view.conditions) }}</p>
    <UiDialog v-model:open="showingTable" size="large" :title="t('massBattle.term.table')"
      ><BattleGrid :table="view.table" :lit
    /></UiDialog>
  </UiCard>
</template>
