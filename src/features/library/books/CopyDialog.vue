<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, say, t } from '@/app'
import { CharacterPicker } from '@/app/parts'
import { UiCheckbox, UiDialog, UiSelect } from '@/ui'
import type { Book } from '../dialogs'
import ShelfField from './ShelfField.vue'

const props = defineProps<{ book: Book; copy?: Book['copies'][number] }>()
const emit = defineEmits<{ close: [] }>()

const shelf = ref({
  libraryId: props.copy?.libraryId ?? null,
  ownerId: props.copy?.ownerId ?? null,
})
const grade = ref(props.copy?.grade ?? 'normal')
const bought = ref(false)
const payerId = ref<number | null>(null)

const grades = computed(() =>
  props.book.prices.map(({ grade: value, zeni }) => ({
    value,
    label: [t(`equipment.grade.${value}`), zeni === null ? '' : say({ zeni })]
      .filter(Boolean)
      .join(' · '),
  })),
)
const price = computed(
  () => props.book.prices.find((one) => one.grade === grade.value)?.zeni ?? null,
)

async function save(): Promise<void> {
  const fields = { ...shelf.value, grade: grade.value }
  const paidBy = bought.value && price.value !== null ? { characterId: payerId.value } : undefined
  if (props.copy) await api.library.updateCopy({ id: props.copy.id, ...fields })
  else await api.library.addCopy({ bookId: props.book.id, ...fields, paidBy })
}
</script>

<template>
  <UiDialog
    open
    :title="t(copy ? 'library.copy.edit' : 'library.copy.add')"
    :description="book.title"
    :submit="save"
    :submit-label="t(copy ? 'app.save' : 'app.add')"
    @update:open="emit('close')"
  >
    <div class="row top"><ShelfField v-model="shelf" /></div>
    <UiSelect v-model="grade" :label="t('library.copy.grade')" :options="grades" />
    <template v-if="!copy && price !== null">
      <UiCheckbox
        v-model="bought"
        :label="t('library.copy.pay', { price: { zeni: price } })"
        @update:model-value="payerId = shelf.ownerId"
      />
      <CharacterPicker
        v-if="bought"
        v-model="payerId"
        :label="t('library.copy.payer')"
        :none="t('money.party')"
      />
    </template>
  </UiDialog>
</template>
