<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app'
import { UiButton, UiCombobox } from '@/ui'
import { optionsOf, type Entry, type Sheet } from '../shapes'

const props = defineProps<{
  gifts: Sheet['gifts']
  entries: Entry[]
  change: (ownIds: number[]) => unknown
}>()
const own = computed(() => props.gifts.filter(({ from }) => from === null).map(({ id }) => id))
const others = computed(() =>
  optionsOf(props.entries, 'gift').filter(
    ({ value }) => !props.gifts.some(({ id }) => id === value),
  ),
)
</script>

<template>
  <ul class="plain-list stack tight">
    <li v-for="{ id, name, description, from } in gifts" :key="id" class="spread top">
      <p class="grow">
        <strong>{{ name }}</strong><br /><span class="muted small">{{ description }}</span>
      </p>
      <span v-if="from" class="muted small">{{ from }}</span>
      <UiButton
        v-else
        small
        variant="quiet"
        :icon="X"
        :label="t('usagi.cast.drop', { name })"
        @click="change(own.filter((one) => one !== id))"
      />
    </li>
  </ul>
  <UiCombobox
    picker
    hide-label
    :label="t('usagi.cast.addGift')"
    :placeholder="t('usagi.cast.addGift')"
    :options="others"
    @pick="change([...own, $event])"
  />
</template>
