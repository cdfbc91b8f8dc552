<script setup lang="ts">
import { computed } from 'vue'
import type { Topic } from '@backend/rules/court/state'
import { api, say, t, useAnswer } from '@/app'
import { UiCombobox } from '@/ui'

/** `none` names the empty topic. */
const props = defineProps<{ topic: Topic; none: string; save: (topic: Topic) => Promise<void> }>()
const { data: choices } = useAnswer(() => api.court.choices())

const suggested = computed(() => choices.value?.topics ?? [])
const options = computed(() =>
  [...new Set(['', say(props.topic), ...suggested.value.map(say)])].map((value) => ({
    value,
    label: value || props.none,
  })),
)

// A suggested topic is kept in both languages.
const choose = (words: string): Promise<void> =>
  props.save(suggested.value.find((one) => say(one) === words) ?? words)
</script>

<template>
  <UiCombobox
    :label="t('court.screen.topic')"
    :options
    :model-value="say(topic)"
    :save="choose"
    :create="choose"
  />
</template>
