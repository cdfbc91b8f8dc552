<script setup lang="ts">
import { ref } from 'vue'
import { api, t, useApp } from '@/app'
import { CharacterPicker, DayField } from '@/app/parts'
import { UiDialog, UiInput } from '@/ui'
import MoneyField from './MoneyField.vue'

const props = defineProps<{
  deed: 'receive' | 'spend' | 'give' | 'stipend'
  characterId: number | null
}>()
const emit = defineEmits<{ close: [] }>()

const text = ref('')
const reason = ref('')
const day = ref(useApp().today)
const toId = ref<number | null>(null)

async function submit(): Promise<unknown> {
  const { deed, characterId } = props
  const { zeni } = await api.money.read({ text: text.value })
  const movement = { amount: deed === 'spend' ? -zeni : zeni, reason: reason.value, day: day.value }
  if (deed === 'stipend') return api.money.stipend(movement)
  if (deed === 'give') return api.money.give({ ...movement, fromId: characterId, toId: toId.value })
  return api.money.add({ ...movement, characterId })
}
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="t(`armoury.money.${deed}`)"
    :description="deed === 'stipend' ? t('armoury.stipendHint') : undefined"
    :submit
    :submit-label="t(`armoury.money.${deed}`)"
    @update:open="emit('close')"
  >
    <MoneyField v-model="text" :label="t('app.ledger.amount')" required />
    <CharacterPicker
      v-if="deed === 'give'"
      v-model="toId"
      :label="t('armoury.to')"
      :none="characterId === null ? undefined : t('money.party')"
      :except="characterId === null ? [] : [characterId]"
    />
    <UiInput v-model="reason" :label="t('app.reason')" />
    <DayField v-model="day" :label="t('app.ledger.day')" />
  </UiDialog>
</template>
