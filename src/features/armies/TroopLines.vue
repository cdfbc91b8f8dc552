<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, t, useApp } from '@/app'
import { DayField, LedgerTable } from '@/app/parts'
import { UiButton, UiInput, UiNumber, UiSegmented } from '@/ui'
import type { Unit } from './roster'

const props = defineProps<{ unit: Unit }>()

const sign = ref(1)
const signs = computed(() => [
  { value: 1, label: t('army.line.recruits') },
  { value: -1, label: t('army.line.losses') },
])
const count = ref<number | null>(null)
const reason = ref('')
const day = ref(useApp().today)

async function record(): Promise<void> {
  const amount = sign.value * (count.value ?? 0)
  await api.armies.recordTroops({
    unitId: props.unit.id,
    amount,
    day: day.value,
    reason: reason.value,
  })
  count.value = null
  reason.value = ''
}
</script>

<template>
  <form class="well stack" @submit.prevent="record">
    <div class="row bottom">
      <UiSegmented v-model="sign" :label="t('armies.lines.title')" hide-label :options="signs" />
      <UiNumber
        v-model="count"
        :label="t('armies.lines.count')"
        integer
        optional
        required
        :min="1"
      />
      <DayField v-model="day" :label="t('app.ledger.day')" />
    </div>
    <div class="row bottom">
      <UiInput v-model="reason" class="grow" :label="t('app.reason')" />
      <UiButton type="submit" variant="primary">{{ t('armies.lines.record') }}</UiButton>
    </div>
  </form>
  <LedgerTable
    ledger="troops"
    :owner-id="unit.id"
    :label="t('armies.lines.title')"
    max-height="240px"
  />
  <strong class="right">{{ t('armies.lines.total', { count: unit.headCount }) }}</strong>
</template>
