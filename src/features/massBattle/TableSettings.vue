<script setup lang="ts">
import { RotateCcw, Rows2, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { BattleTable, Cell } from '@backend/rules/massBattle/table'
import { api, offerUndo, t } from '@/app'
import { UiButton, UiCard, UiDialog, UiMenu, UiNumber, UiSegmented, type MenuItem } from '@/ui'
import BattleGrid from './BattleGrid.vue'
import { rangeOf, withRowSplit } from './tableRows'

const props = defineProps<{ table: BattleTable; own: boolean }>()

const draft = ref<{ row: number; column: number; upTo: number; cell: Cell }>()
const events = computed(() => [
  { value: null, label: t('app.none') },
  ...(['duel', 'heroic'] as const).map((value) => ({
    value,
    label: t(`massBattle.event.${value}`),
  })),
])

function edit(row: number, column: number): void {
  const line = props.table[row]
  const cell = line?.columns[column]
  if (line && cell) draft.value = { row, column, upTo: line.upTo, cell: { ...cell } }
}

async function save(): Promise<void> {
  if (!draft.value) return
  const { row, column, upTo, cell } = draft.value
  const table = props.table.map((line, index) =>
    index === row ? { upTo, columns: line.columns.with(column, cell) } : line,
  )
  await api.massBattle.setTable({ table })
}

async function removeRow(row: number): Promise<void> {
  const range = rangeOf(props.table, row)
  await api.massBattle.setTable({ table: props.table.toSpliced(row, 1) })
  offerUndo(t('massBattle.settings.rowRemoved', { range }))
}

function itemsOf(row: number): MenuItem[] {
  const split = withRowSplit(props.table, row)
  return [
    {
      label: t('massBattle.settings.splitRow'),
      icon: Rows2,
      disabled: !split,
      run: () => split && api.massBattle.setTable({ table: split }),
    },
    {
      label: t('massBattle.settings.removeRow'),
      icon: Trash2,
      danger: true,
      disabled: props.table.length === 1,
      run: () => removeRow(row),
    },
  ]
}

async function reset(): Promise<void> {
  await api.massBattle.setTable({ table: null })
  offerUndo(t('massBattle.settings.restored'))
}
</script>

<template>
  <UiCard :title="t('massBattle.term.table')" :subtitle="t('massBattle.settings.tableHint')">
    <template #actions>
      <UiButton v-if="own" small :icon="RotateCcw" @click="reset">{{
        t('massBattle.settings.restore')
      }}</UiButton>
    </template>
    <BattleGrid :table @edit="edit">
      <template #row="{ row }">
        <UiMenu
          small
          :label="t('massBattle.settings.row', { range: rangeOf(table, row) })"
          :items="itemsOf(row)"
        />
      </template>
    </BattleGrid>
    <UiDialog
      v-if="draft"
      open
      :title="t('massBattle.settings.cell')"
      :description="t('massBattle.settings.row', { range: rangeOf(table, draft.row) })"
      :submit="save"
      :submit-label="t('app.save')"
      @update:open="draft = undefined"
    >
      <div class="row bottom">
        <UiNumber
          v-model="draft.cell.woundDice"
          :label="t('massBattle.grid.woundDice')"
          integer
          :min="0"
          :max="20"
        />
        <UiNumber
          v-model="draft.cell.glory"
          :label="t('massBattle.grid.glory')"
          integer
          :min="0"
          :max="100"
        />
        <UiNumber v-model="draft.upTo" :label="t('massBattle.settings.upTo')" integer />
      </div>
      <UiSegmented
        v-model="draft.cell.event"
        :label="t('massBattle.settings.event')"
        :options="events"
      />
    </UiDialog>
  </UiCard>
</template>
