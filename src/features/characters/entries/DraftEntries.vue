<script setup lang="ts">
import { Pencil, Plus, X } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '@/app'
import { UiButton } from '@/ui'
import EntryDialog from './EntryDialog.vue'
import type { EntryFields } from './entryForm'
import EntrySummary from './EntrySummary.vue'
import KeptEntryPicker from './KeptEntryPicker.vue'

// The entries of a character who does not exist yet.
const entries = defineModel<EntryFields[]>({ required: true })
const editing = ref<{ index: number; entry: Partial<EntryFields> }>()

function save(entry: EntryFields): void {
  if (editing.value) entries.value = entries.value.toSpliced(editing.value.index, 1, entry)
}
</script>

<template>
  <ul v-if="entries.length > 0" class="plain-list divided">
    <li v-for="(entry, index) in entries" :key="index" class="row nowrap">
      <EntrySummary :entry />
      <span v-if="entry.price" class="num" :class="{ good: entry.kind === 'disadvantage' }">
        {{
          t('character.line.xp', {
            xp: { signed: entry.kind === 'disadvantage' ? entry.price : -entry.price },
          })
        }}
      </span>
      <UiButton
        variant="quiet"
        small
        :icon="Pencil"
        :label="t('characters.editNamed', { name: entry.name })"
        @click="editing = { index, entry }"
      />
      <UiButton
        variant="quiet"
        small
        :icon="X"
        :label="t('characters.removeNamed', { name: entry.name })"
        @click="entries = entries.toSpliced(index, 1)"
      />
    </li>
  </ul>
  <div class="row tight">
    <UiButton
      v-for="kind in ['technique', 'advantage', 'disadvantage', 'spell'] as const"
      :key="kind"
      small
      :icon="Plus"
      @click="editing = { index: entries.length, entry: { kind } }"
    >
      {{ t(`characters.entry.kind.${kind}`) }}
    </UiButton>
  </div>
  <KeptEntryPicker :label="t('characters.entry.addKept')" @pick="entries = [...entries, $event]" />
  <EntryDialog v-if="editing" :entry="editing.entry" :save @close="editing = undefined" />
</template>
