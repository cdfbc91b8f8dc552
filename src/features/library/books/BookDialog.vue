<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { api, router, t, useLive } from '@/app'
import { ModifierEditor } from '@/app/parts'
import { UiCheckbox, UiDialog, UiInput, UiNumber, UiTextarea } from '@/ui'
import type { Book } from '../dialogs'
import AuthorFields from './AuthorFields.vue'
import LessonFields from './LessonFields.vue'
import ShelfField from './ShelfField.vue'

const props = defineProps<{ book?: Book; libraryId?: number }>()
const emit = defineEmits<{ close: [] }>()

const fields = reactive({
  title: props.book?.title ?? '',
  thoroughness: props.book?.thoroughness ?? 3,
  volumes: props.book?.volumes ?? 1,
  published: props.book?.published ?? '',
  theme: props.book?.theme ?? '',
  notes: props.book?.notes ?? '',
  rare: props.book?.rare ?? false,
  modifiers: props.book?.modifiers ?? [],
  teaches: props.book?.teaches ?? [],
})
const writers = ref(props.book?.authors ?? [])
const withCopy = ref(true)
const shelf = ref<{ libraryId: number | null; ownerId: number | null }>({
  libraryId: props.libraryId ?? null,
  ownerId: null,
})

const authors = computed(() =>
  writers.value.map(({ characterId, name }) => (characterId ? { characterId } : name)),
)
const { data: limits } = useLive(() =>
  api.library.authorLimits({
    authors: authors.value,
    skills: fields.teaches.map(({ skill }) => skill),
  }),
)

async function save(): Promise<void> {
  const book = { ...fields, authors: authors.value }
  if (props.book) return api.library.updateBook({ id: props.book.id, ...book })
  const { id } = await api.library.addBook({
    ...book,
    copy: withCopy.value ? shelf.value : undefined,
  })
  await router.push(`/library/books/${id}`)
}
</script>

<template>
  <UiDialog
    open
    size="large"
    :title="t(book ? 'library.book.edit' : 'library.book.new')"
    :submit="save"
    :submit-label="t(book ? 'app.save' : 'app.add')"
    @update:open="emit('close')"
  >
    <div class="grid-4">
      <UiInput
        v-model="fields.title"
        class="span-2"
        :label="t('library.book.title')"
        required
        maxlength="200"
      />
      <UiNumber
        v-model="fields.thoroughness"
        :label="t('library.book.thoroughness')"
        :hint="t('library.book.thoroughnessHint')"
        integer
        :min="1"
        :max="10"
      />
      <UiNumber
        v-model="fields.volumes"
        :label="t('library.book.volumes')"
        integer
        :min="1"
        :max="10000"
      />
      <AuthorFields v-model="writers" class="span-2" />
      <UiInput v-model="fields.theme" :label="t('library.book.theme')" maxlength="500" />
      <UiInput v-model="fields.published" :label="t('library.book.published')" maxlength="500" />
    </div>
    <LessonFields v-model="fields.teaches" :limits="limits ?? []" />
    <UiTextarea v-model="fields.notes" :label="t('app.notes')" :rows="2" />
    <UiCheckbox
      v-model="fields.rare"
      :label="t('library.book.rare')"
      :hint="fields.rare ? t('library.book.rareHint') : undefined"
    />
    <ModifierEditor v-if="fields.rare" v-model="fields.modifiers" />
    <template v-if="!book">
      <UiCheckbox v-model="withCopy" :label="t('library.copy.first')" />
      <div v-if="withCopy" class="row top"><ShelfField v-model="shelf" /></div>
    </template>
  </UiDialog>
</template>
