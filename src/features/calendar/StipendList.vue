<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { DAYS_IN_MONTH } from '@phrases/calendar'
import { computed, ref } from 'vue'
import { api, offerUndo, say, t, useApp, useLive, type ResultOf } from '@/app'
import { CharacterPicker, DayField } from '@/app/parts'
import { UiButton, UiEmpty, UiInput, UiSelect, UiTable, type Column } from '@/ui'
import { intervalOptions, intervalText } from './intervals'

type Stipend = ResultOf<typeof api.calendar.stipends>[number]
type Draft = Pick<Stipend, 'characterId' | 'name' | 'everyDays' | 'nextDay'> & {
  id?: number
  amount: string
}

const app = useApp()
const { data: stipends } = useLive(() => api.calendar.stipends())

const blank = (): Draft => ({
  characterId: null,
  name: '',
  amount: '',
  everyDays: DAYS_IN_MONTH,
  nextDay: app.today - (app.today % DAYS_IN_MONTH) + DAYS_IN_MONTH,
})
const draft = ref(blank())

const columns = computed((): Column<Stipend>[] => [
  { key: 'name', label: t('calendar.stipend.one') },
  {
    key: 'holder',
    label: t('calendar.stipend.purse'),
    value: ({ holder }) => holder ?? t('money.party'),
  },
  {
    key: 'amount',
    label: t('app.ledger.amount'),
    numeric: true,
    value: ({ zeni }) => say({ zeni }),
  },
  {
    key: 'every',
    label: t('calendar.every.label'),
    value: ({ everyDays }) => intervalText(everyDays),
  },
  {
    key: 'next',
    label: t('calendar.stipend.next'),
    value: ({ nextDay, suspended }) =>
      suspended ? t('calendar.stipend.suspended') : say({ day: nextDay }),
  },
  { key: 'actions', label: t('app.actions'), hideLabel: true, width: '72px' },
])

function edit({ id, characterId, name, zeni, everyDays, nextDay }: Stipend): void {
  draft.value = { id, characterId, name, everyDays, nextDay, amount: say({ zeni }) }
}

async function save(): Promise<void> {
  const { id, ...stipend } = draft.value
  await (id ? api.calendar.updateStipend({ id, ...stipend }) : api.calendar.addStipend(stipend))
  draft.value = blank()
}

async function remove({ id, name }: Stipend): Promise<void> {
  await api.calendar.removeStipend({ id })
  if (draft.value.id === id) draft.value = blank()
  offerUndo(t('calendar.did.removeStipend', { name }))
}
</script>

<template>
  <form class="well stack" @submit.prevent="save">
    <div class="grid-3">
      <UiInput v-model="draft.name" :label="t('calendar.stipend.one')" required maxlength="200" />
      <CharacterPicker
        v-model="draft.characterId"
        :label="t('calendar.stipend.purse')"
        :none="t('money.party')"
      />
      <UiInput
        v-model="draft.amount"
        :label="t('app.ledger.amount')"
        :placeholder="t('calendar.stipend.amountHint')"
        required
        maxlength="100"
      />
    </div>
    <div class="row bottom">
      <UiSelect
        v-model="draft.everyDays"
        :label="t('calendar.every.label')"
        :options="intervalOptions(draft.everyDays)"
      />
      <DayField v-model="draft.nextDay" class="grow" :label="t('calendar.stipend.next')" />
      <UiButton type="submit" variant="primary">{{
        t(draft.id ? 'app.save' : 'app.add')
      }}</UiButton>
    </div>
  </form>
  <UiTable
    v-if="stipends"
    :label="t('calendar.stipend.all')"
    :columns
    :rows="stipends"
    :selected="draft.id"
    max-height="280px"
  >
    <template #actions="{ row }">
      <div class="row tight nowrap">
        <UiButton small variant="quiet" :icon="Pencil" :label="t('app.edit')" @click="edit(row)" />
        <UiButton
          small
          variant="quiet"
          :icon="Trash2"
          :label="t('app.delete')"
          @click="remove(row)"
        />
      </div>
    </template>
    <template #empty
      ><UiEmpty compact :title="t('calendar.stipend.none')" :text="t('calendar.stipend.noneHint')"
    /></template>
  </UiTable>
</template>
