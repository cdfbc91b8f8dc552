<script setup lang="ts">
import { computed, ref } from 'vue'
import { UiCombobox, type Option } from '@/ui'
import { api } from '../client'
import { t } from '../language'
import { useLive } from '../live'

// Takes whatever a `UiCombobox` takes but its options. `none` names a first option, of value null.
const props = defineProps<{
  label: string
  modelValue?: number | null
  none?: string
  except?: number[]
}>()
// Vue does not pass on the listener of a model that is declared as a prop.
defineEmits<{ 'update:modelValue': [id: number | null] }>()

const search = ref('')
const { data: people } = useLive(() =>
  api.campaign.people({ search: search.value, including: props.modelValue }),
)

const options = computed((): Option<number | null>[] => [
  ...(props.none ? [{ value: null, label: props.none }] : []),
  ...(people.value ?? [])
    .filter(({ id }) => !props.except?.includes(id))
    .map(({ id, name, kind, fate }) => ({
      value: id,
      label: name,
      group: kind === 'pc' ? t('app.party') : t('app.npcs'),
      detail: fate === 'active' ? undefined : t(`app.fate.${fate}`),
    })),
])
</script>

<template>
  <UiCombobox
    :label
    :options
    :model-value
    @update:model-value="$emit('update:modelValue', $event)"
    @search="search = $event"
  />
</template>
