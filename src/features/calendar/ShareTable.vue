<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app'
import { UiBadge, UiCheckbox, UiNumber, UiTable, type Column } from '@/ui'
import type { Effects, Move } from './move'

type Share = Effects['shares'][number]
type Change = Move['shares'][number]

defineProps<{ shares: Share[] }>()
const changes = defineModel<Change[]>({ required: true })

const columns = computed((): Column<Share>[] => [
  { key: 'name', label: t('calendar.share.who') },
  { key: 'healed', label: t('calendar.share.healed') },
  { key: 'rested', label: t('calendar.share.rested') },
  { key: 'hours', label: t('calendar.share.hours'), width: '46%' },
])

const changeOf = ({ characterId }: Share): Change =>
  changes.value.find((one) => one.characterId === characterId) ?? { characterId }

function change(share: Share, fields: Omit<Change, 'characterId'>): void {
  changes.value = [
    ...changes.value.filter(({ characterId }) => characterId !== share.characterId),
    { ...changeOf(share), ...fields },
  ]
}

function regained({ voidSpent, slotsUsed }: Share): string {
  return [
    voidSpent > 0 && t('calendar.share.void', { count: voidSpent }),
    slotsUsed > 0 && t('calendar.share.slots', { count: slotsUsed }),
  ]
    .filter(Boolean)
    .join(', ')
}
</script>

<template>
  <UiTable
    :label="t('calendar.share.all')"
    :columns
    :rows="shares"
    :row-key="({ characterId }) => characterId"
  >
    <template #name="{ row }"
      ><strong class="nowrap">{{ row.name }}</strong></template
    >
    <template #healed="{ row }">
      <div v-if="row.wounds > 0" class="row tight nowrap">
        <UiNumber
          style="--width: 56px"
          :label="t('calendar.share.healedBy', { name: row.name })"
          hide-label
          integer
          :min="0"
          :max="row.wounds"
          :model-value="changeOf(row).healed ?? row.healed"
          @update:model-value="change(row, { healed: $event })"
        />
        <span class="muted">/ {{ row.wounds }}</span>
      </div>
      <span v-else class="muted">—</span>
    </template>
    <template #rested="{ row }">
      <UiCheckbox
        v-if="regained(row)"
        :label="regained(row)"
        :model-value="changeOf(row).rested ?? row.rested"
        @update:model-value="change(row, { rested: $event })"
      />
      <span v-else class="muted">—</span>
    </template>
    <template #hours="{ row }">
      <div v-if="row.hoursPlanned > 0" class="spread">
        <UiNumber
          style="--width: 68px"
          :label="t('calendar.share.hoursOf', { name: row.name })"
          hide-label
          :min="0"
          :max="row.hoursPlanned"
          :model-value="changeOf(row).hours ?? row.hours"
          @update:model-value="change(row, { hours: $event })"
        />
        <div class="grow small">
          <span v-if="row.paused && row.hours === 0" class="muted">{{
            t('library.plan.paused')
          }}</span>
          <div v-for="book in row.reading" :key="book.bookId">
            {{ book.title }}
            <UiBadge v-if="book.finished > 0" tone="good">{{
              t('calendar.share.finished', { count: book.finished })
            }}</UiBadge>
            <UiBadge v-if="!book.atHand" tone="warn">{{ t('library.plan.noCopy') }}</UiBadge>
          </div>
        </div>
      </div>
      <span v-else class="muted">—</span>
    </template>
  </UiTable>
</template>
