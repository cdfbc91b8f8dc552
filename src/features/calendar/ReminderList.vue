<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, offerUndo, say, t, useApp, usePages, type ResultOf } from '@/app'
import { DayField } from '@/app/parts'
import { UiButton, UiEmpty, UiInput, UiSelect, UiTable, type Column } from '@/ui'
import { intervalOptions, intervalText } from './intervals'

type Reminder = ResultOf<typeof api.calendar.reminders>[number]
type Draft = Pick<Reminder, 'text' | 'day' | 'everyDays'> & { id?: number }

const app = useApp()
const { data: reminders, more } = usePages((page) => api.calendar.reminders(page))

const blank = (): Draft => ({ text: '', day: app.today + 1, everyDays: null })
const draft = ref(blank())

const intervals = computed(() => [
  { value: null, label: t('calendar.every.never') },
  ...intervalOptions(draft.value.everyDays),
])
const columns = computed((): Column<Reminder>[] => [
  {
    key: 'day',
    label: t('app.ledger.day'),
    width: '150px',
    value: ({ day, nextDay }) => say({ day: nextDay ?? day }),
  },
  { key: 'text', label: t('calendar.reminder.one') },
  {
    key: 'every',
    label: t('calendar.every.label'),
    value: ({ everyDays, nextDay }) =>
      everyDays
        ? intervalText(everyDays)
        : t(nextDay === null ? 'calendar.reminder.past' : 'calendar.every.never'),
  },
  { key: 'actions', label: t('app.actions'), hideLabel: true, width: '72px' },
])

function edit({ id, text, day, nextDay, everyDays }: Reminder): void {
  draft.value = { id, text, day: nextDay ?? day, everyDays }
}

async function save(): Promise<void> {
  const { id, ...reminder } = draft.value
  await (id ? api.calendar.updateReminder({ id, ...reminder }) : api.calendar.addReminder(reminder))
  draft.value = blank()
}

async function remove({ id, text }: Reminder): Promise<void> {
  await api.calendar.removeReminder({ id })
  if (draft.value.id === id) draft.value = blank()
  offerUndo(t('calendar.did.removeReminder', { text }))
}
</script>

<template>
  <form class="well row bottom" @submit.prevent="save">
    <UiInput
      v-model="draft.text"
      class="grow"
      :label="t('calendar.reminder.one')"
      required
      maxlength="500"
    />
    <DayField v-model="draft.day" :label="t('app.ledger.day')" />
    <UiSelect v-model="draft.everyDays" :label="t('calendar.every.label')" :options="intervals" />
    <UiButton type="submit" variant="primary">{{ t(draft.id ? 'app.save' : 'app.add') }}</UiButton>
  </form>
  <UiTable
    v-if="reminders"
    :label="t('calendar.reminder.all')"
    :columns
    :rows="reminders"
    :selected="draft.id"
    max-height="320px"
    @end="more"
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
      ><UiEmpty
        compact
        :title="t('calendar.reminder.none')"
        :text="t('calendar.reminder.noneHint')"
    /></template>
  </UiTable>
</template>
