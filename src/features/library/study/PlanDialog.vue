<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { api, offerUndo, t, useLive } from '@/app'
import { CharacterPicker } from '@/app/parts'
import { UiDialog, UiNumber } from '@/ui'
import BookPicker from '../books/BookPicker.vue'

const props = defineProps<{ given: { characterId?: number; bookId?: number } }>()
const emit = defineEmits<{ close: [] }>()

const characterId = ref(props.given.characterId ?? null)
const bookId = ref(props.given.bookId ?? null)
const typedPace = ref<number>()

const { data: plan } = useLive(() =>
  characterId.value ? api.study.plan({ characterId: characterId.value }) : undefined,
)
const last = computed(() => plan.value?.queue.at(-1))
watch(characterId, (_, before) => before && (typedPace.value = undefined))

async function enqueue(): Promise<void> {
  if (!characterId.value || !bookId.value) return
  await api.study.enqueue({
    characterId: characterId.value,
    bookIds: [bookId.value],
    hoursPerDay: typedPace.value,
  })
  const { name, queue, running } = await api.study.plan({ characterId: characterId.value })
  const day = { day: queue.at(-1)?.endDay ?? 0 }
  offerUndo(
    running ? t('library.plan.added', { name, day }) : t('library.plan.addedPaused', { name }),
  )
}
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="t('library.plan.add')"
    :submit="enqueue"
    :submit-label="t('library.plan.submit')"
    :submit-disabled="!characterId || !bookId"
    @update:open="emit('close')"
  >
    <CharacterPicker
      v-model="characterId"
      :label="t('library.study.reader')"
      :hint="last && t('library.plan.after', { title: last.title })"
    />
    <BookPicker v-model="bookId" :label="t('library.book.one')" />
    <UiNumber
      v-if="plan"
      :label="t('library.plan.hoursPerDay')"
      :min="0.25"
      :max="24"
      :step="0.5"
      :model-value="typedPace ?? plan.hoursPerDay"
      @update:model-value="typedPace = $event"
    />
  </UiDialog>
</template>
