<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, t, useLive } from '@/app'
import { UiChip, UiCombobox } from '@/ui'
import type { Book } from '../dialogs'

const authors = defineModel<Book['authors']>({ required: true })
const search = ref('')
const { data: people } = useLive(() => api.campaign.people({ search: search.value }))

const options = computed(() =>
  (people.value ?? [])
    .filter(({ id }) => !authors.value.some(({ characterId }) => characterId === id))
    .map(({ id, name }) => ({ value: { characterId: id, name }, label: name })),
)

function add(author: Book['authors'][number]): void {
  authors.value = [...authors.value, author]
  search.value = ''
}
</script>

<template>
  <div class="stack tight">
    <UiCombobox
      :label="t('library.book.addAuthor')"
      :hint="t('library.book.authorHint')"
      picker
      :options
      :create="(name) => add({ characterId: null, name })"
      @search="search = $event"
      @pick="add"
    />
    <div v-if="authors.length > 0" class="row tight">
      <UiChip
        v-for="({ name, characterId }, index) in authors"
        :key="index"
        :label="name"
        :icon="characterId ? UserRound : undefined"
        @remove="authors = authors.toSpliced(index, 1)"
      />
    </div>
  </div>
</template>
