<script setup lang="ts">
import { computed } from 'vue'
import { api, language, say, t, useLive } from '@/app'
import { UiCombobox } from '@/ui'
import { priceText, type Entry } from './shapes'

// A name that the catalogue lacks is offered as a one-off item.
defineProps<{ label: string }>()
const entry = defineModel<Entry | undefined>({ required: true })
const { data: catalogue } = useLive(() => api.items.catalogue())

const ONE_OFF = 'oneOff'
const entries = computed(() => [
  ...(entry.value?.key === ONE_OFF ? [entry.value] : []),
  ...(catalogue.value ?? []),
])
const options = computed(() =>
  entries.value
    .map(({ key, name, basePrice }) => ({
      value: key,
      label: say(name),
      detail: priceText(basePrice),
    }))
    .sort((a, b) => a.label.localeCompare(b.label, language.value)),
)

function create(name: string): void {
  const blank = { basePrice: null, weapon: null, armor: null, notes: '' }
  entry.value = { key: ONE_OFF, source: {}, name, kind: 'other', ...blank }
}
</script>

<template>
  <UiCombobox
    :label
    :options
    :create
    :placeholder="t('armoury.pickEntry')"
    :model-value="entry?.key"
    @update:model-value="(picked) => (entry = entries.find(({ key }) => key === picked))"
  />
</template>
