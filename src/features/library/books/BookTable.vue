<script setup lang="ts">
import { computed } from 'vue'
import { router, say, t, type api, type ResultOf } from '@/app'
import { UiAvatar, UiBadge, UiEmpty, UiTable, type Column } from '@/ui'
import { hoursText, lessonsText } from '../wording'

type Listed = ResultOf<typeof api.library.books>[number]

defineProps<{ books: Listed[]; selected?: number }>()
const emit = defineEmits<{ end: [] }>()

const columns = computed((): Column<Listed>[] => [
  { key: 'title', label: t('library.book.one'), width: '38%' },
  {
    key: 'teaches',
    label: t('library.book.teaches'),
    value: ({ teaches }) => lessonsText(teaches),
  },
  {
    key: 'study',
    label: t('library.study.title'),
    numeric: true,
    value: ({ studyHours }) => hoursText(studyHours),
  },
  { key: 'readers', label: t('library.book.readBy'), width: '64px' },
  {
    key: 'price',
    label: t('library.copy.price'),
    numeric: true,
    value: ({ zeni }) => say({ zeni }),
  },
])
</script>

<template>
  <UiTable
    :label="t('library.book.all')"
    :columns
    :rows="books"
    :selected
    max-height="max(250px, 100vh - 460px)"
    @activate="({ id }) => router.push(`/library/books/${id}`)"
    @end="emit('end')"
  >
    <template #title="{ row }">
      <strong>{{ row.title }}</strong>
      <UiBadge v-if="row.rare" tone="void">{{ t('library.book.rareBadge') }}</UiBadge>
      <div class="small muted">{{ say(row.authors.map(({ name }) => name)) }}</div>
    </template>
    <template #readers="{ row }">
      <div class="row tight">
        <span
          v-for="{ id, name } in row.plannedBy.slice(0, 4)"
          :key="id"
          role="img"
          :aria-label="name"
          :title="name"
        >
          <UiAvatar :name :size="22" />
        </span>
      </div>
    </template>
    <template #empty
      ><UiEmpty compact :title="t('library.noMatch')" :text="t('library.noMatchHint')"
    /></template>
  </UiTable>
</template>
