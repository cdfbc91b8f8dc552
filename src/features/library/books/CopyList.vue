<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { shallowRef } from 'vue'
import { api, offerUndo, say, t } from '@/app'
import { UiButton, UiMenu, type MenuItem } from '@/ui'
import type { Book } from '../dialogs'
import CopyDialog from './CopyDialog.vue'
import LoanDialog from './LoanDialog.vue'

type Copy = Book['copies'][number]

const props = defineProps<{ book: Book }>()
const editing = shallowRef<{ copy?: Copy }>()
const lending = shallowRef<Copy>()

function placeOf({ library, owner }: Copy): string {
  return (
    library ??
    (owner === null ? t('library.shelf.baggage') : t('library.shelf.packOf', { name: owner }))
  )
}

function loanOf({ borrower, dueDay }: Copy): string {
  const name = borrower ?? ''
  return dueDay === null
    ? t('library.loan.to', { name })
    : t('library.loan.toUntil', { name, day: { day: dueDay } })
}

async function remove({ id }: Copy): Promise<void> {
  await api.library.removeCopy({ id })
  offerUndo(t('library.copy.removed', { title: props.book.title }))
}

function menuOf(copy: Copy): MenuItem[] {
  return [
    ...(copy.borrowerId
      ? [{ label: t('library.loan.changeDue'), run: () => (lending.value = copy) }]
      : []),
    { label: t('library.copy.edit'), run: () => (editing.value = { copy }) },
    { label: t('app.delete'), danger: true, run: () => remove(copy) },
  ]
}
</script>

<template>
  <div class="spread">
    <h3 class="eyebrow">{{ t('library.copy.all') }}</h3>
    <UiButton
      small
      variant="quiet"
      :icon="Plus"
      :label="t('library.copy.add')"
      @click="editing = {}"
    />
  </div>
  <p v-if="book.copies.length === 0" class="small muted">{{ t('library.copy.none') }}</p>
  <div v-for="copy in book.copies" :key="copy.id" class="spread top">
    <div class="grow">
      {{ placeOf(copy) }}
      <div class="small muted">
        {{ t(`equipment.grade.${copy.grade}`)
        }}<template v-if="copy.zeni !== null"> · {{ say({ zeni: copy.zeni }) }}</template>
      </div>
      <div v-if="copy.borrowerId" class="small" :class="{ warn: copy.overdue }">
        {{ loanOf(copy) }}<template v-if="copy.overdue"> · {{ t('library.loan.late') }}</template>
      </div>
    </div>
    <UiButton v-if="copy.borrowerId" small @click="api.library.takeBack({ copyId: copy.id })">{{
      t('library.loan.takeBack')
    }}</UiButton>
    <UiButton v-else small @click="lending = copy">{{ t('library.loan.lend') }}</UiButton>
    <UiMenu small :label="t('library.copy.actions')" :items="menuOf(copy)" />
  </div>
  <CopyDialog v-if="editing" :book :copy="editing.copy" @close="editing = undefined" />
  <LoanDialog v-if="lending" :title="book.title" :copy="lending" @close="lending = undefined" />
</template>
