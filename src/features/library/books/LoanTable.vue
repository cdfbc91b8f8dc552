<script setup lang="ts">
import { computed } from 'vue'
import { api, say, t, usePages, type ResultOf } from '@/app'
import { UiBadge, UiButton, UiEmpty, UiTable, type Column } from '@/ui'

type Loan = ResultOf<typeof api.library.loans>[number]

const { data: loans, more } = usePages((page) => api.library.loans(page))
const columns = computed((): Column<Loan>[] => [
  { key: 'title', label: t('library.book.one') },
  { key: 'borrower', label: t('library.loan.borrower') },
  { key: 'due', label: t('library.loan.due') },
  { key: 'actions', label: t('app.actions'), hideLabel: true },
])
</script>

<template>
  <UiTable
    v-if="loans"
    :label="t('library.loan.all')"
    :columns
    :rows="loans"
    :row-key="({ copyId }) => copyId"
    @end="more"
  >
    <template #title="{ row }">
      <RouterLink :to="`/library/books/${row.bookId}`">{{ row.title }}</RouterLink>
      <div class="small muted">{{ row.lender ?? t('library.shelf.baggage') }}</div>
    </template>
    <template #due="{ row }">
      {{ row.dueDay === null ? '—' : say({ day: row.dueDay }) }}
      <UiBadge v-if="row.overdue" tone="warn">{{ t('library.loan.late') }}</UiBadge>
    </template>
    <template #actions="{ row }">
      <UiButton small @click="api.library.takeBack({ copyId: row.copyId })">{{
        t('library.loan.takeBack')
      }}</UiButton>
    </template>
    <template #empty
      ><UiEmpty compact :title="t('library.loan.none')" :text="t('library.loan.noneHint')"
    /></template>
  </UiTable>
</template>
