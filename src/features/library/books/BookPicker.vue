<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, useLive } from '@/app'
import { UiCombobox } from '@/ui'
import { hoursText } from '../wording'

// Takes whatever a `UiCombobox` takes but its options.
const props = defineProps<{ label: string; modelValue?: number | null }>()

const search = ref('')
const { data: books } = useLive(() =>
  api.library.titles({ search: search.value, including: props.modelValue }),
)
const options = computed(() =>
  (books.value ?? []).map(({ id, title, studyHours }) => ({
    value: id,
    label: title,
    detail: hoursText(studyHours),
  })),
)
</script>

<template>
  <UiCombobox :label :options :model-value @search="search = $event" @pick="search = ''" />
</template>
