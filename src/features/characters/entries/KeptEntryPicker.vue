<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, t, useLive } from '@/app'
import { UiCombobox } from '@/ui'
import { entryFormOf, type EntryFields } from './entryForm'

const MOST_OFFERED = 50

// With `create`, a name that the campaign does not keep can be typed too.
const props = defineProps<{
  label: string
  kind?: EntryFields['kind']
  create?: (name: string) => void
}>()
const emit = defineEmits<{ pick: [entry: EntryFields] }>()

const search = ref('')
const { data: found } = useLive(() =>
  api.entries.list({ search: search.value.slice(0, 200), kind: props.kind, limit: MOST_OFFERED }),
)
const options = computed(() =>
  (found.value ?? []).map(({ id, name, kind }) => ({
    value: id,
    label: name,
    detail: t(`characters.entry.kind.${kind}`),
  })),
)

function pick(picked: number): void {
  const entry = found.value?.find(({ id }) => id === picked)
  if (entry) emit('pick', entryFormOf(entry))
  search.value = ''
}
</script>

<template>
  <UiCombobox
    v-if="create || search || options.length > 0"
    :label
    :options
    :create
    picker
    @search="search = $event"
    @pick="pick"
  />
</template>
