<script setup lang="ts">
import { Droplet, Sparkle, Star, Swords } from '@lucide/vue'
import type { BattleTable, Cell } from '@backend/rules/massBattle/table'
import { t } from '@/app'
import { UiBadge } from '@/ui'
import { rangeOf } from './tableRows'

const props = defineProps<{
  table: BattleTable
  /** Who stands in which cell. */
  lit?: { name: string; row: number; column: number }[]
  onEdit?: (row: number, column: number) => void
}>()

defineSlots<{ row?(props: { row: number }): unknown }>()

const COLUMNS = [0, 1, 2, 3, 4, 5]
const TIDES = ['winning', 'even', 'losing']

function heading(engagement: number): string {
  return engagement >= 1 && engagement <= 4 ? t(`massBattle.engagement.${engagement}`) : ''
}

function wording({ woundDice, glory, event }: Cell): string {
  const text = t('massBattle.grid.cell', { count: woundDice, glory })
  return event ? `${text}, ${t(`massBattle.event.${event}`)}` : text
}

function namesIn(row: number, column: number): string[] {
  return (props.lit ?? [])
    .filter((one) => one.row === row && one.column === column)
    .map(({ name }) => name)
}
</script>

<template>
  <table :aria-label="t('massBattle.term.table')">
    <thead>
      <tr v-for="(tide, shift) in TIDES" :key="tide">
        <th scope="row">{{ t(`massBattle.grid.${tide}`) }}</th>
        <component
          :is="heading(column - shift + 1) ? 'th' : 'td'"
          v-for="column in COLUMNS"
          :key="column"
          class="center"
          >{{ heading(column - shift + 1) }}</component
        >
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ columns }, row) in table" :key="row">
        <th scope="row">
          <div class="spread">{{ rangeOf(table, row) }}<slot name="row" :row /></div>
        </th>
        <td
          v-for="(cell, column) in columns"
          :key="column"
          :class="{ lit: namesIn(row, column).length > 0 }"
        >
          <component
            :is="onEdit ? 'button' : 'div'"
            class="cell num"
            :title="wording(cell)"
            @click="onEdit?.(row, column)"
          >
            <span class="visually-hidden">{{ wording(cell) }}</span><span aria-hidden="true"
              ><Droplet :size="12" class="accent" /> {{ cell.woundDice }}</span
            >
            <span class="muted" aria-hidden="true"><Sparkle :size="12" /> {{ cell.glory }}</span>
            <span
              ><Swords v-if="cell.event === 'duel'" :size="14" class="accent" /><Star
                v-if="cell.event === 'heroic'"
                :size="14"
                class="warn"
            /></span>
          </component>
          <UiBadge v-for="name in namesIn(row, column)" :key="name" tone="accent" solid>{{
            name
          }}</UiBadge>
        </td>
      </tr>
    </tbody>
  </table>
  <p class="row small muted">
    <Droplet :size="12" class="accent" /> {{ t('massBattle.grid.woundDice') }}
    <Sparkle :size="12" /> {{ t('massBattle.grid.glory') }} <Swords :size="14" class="accent" />
    {{ t('massBattle.event.duel') }} <Star :size="14" class="warn" />
    {{ t('massBattle.event.heroic') }}
  </p>
</template>

<style scoped>
table {
  table-layout: fixed;
}

thead th,
thead td {
  padding: 2px 4px;
}

tbody td {
  padding: 2px;
  text-align: center;
}

.cell {
  position: relative;
  display: inline-grid;
  width: 100%;
  justify-content: center;
  padding: 5px 0;
  border: 0;
  border-radius: var(--radius-small);
  background: none;
  color: inherit;
  font: inherit;
  grid-template-columns: 32px 32px 16px;
}

.cell span {
  display: flex;
  align-items: center;
  gap: 3px;
}

button.cell:hover {
  background: var(--hover);
  cursor: pointer;
}

.lit {
  background: var(--accent-wash);
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}
</style>
