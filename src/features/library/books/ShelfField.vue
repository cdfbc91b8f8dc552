<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, t, useLive } from '@/app'
import { CharacterPicker } from '@/app/parts'
import { UiSelect } from '@/ui'

const shelf = defineModel<{ libraryId: number | null; ownerId: number | null }>({ required: true })
const { data: places } = useLive(() => api.library.places())

const where = ref<number | 'pack' | 'baggage'>(
  shelf.value.libraryId ?? (shelf.value.ownerId ? 'pack' : 'baggage'),
)
const options = computed(() => [
  ...(places.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
  { value: 'pack' as const, label: t('library.shelf.pack') },
  { value: 'baggage' as const, label: t('library.shelf.baggage') },
])

function move(to: typeof where.value): void {
  where.value = to
  shelf.value = { libraryId: typeof to === 'number' ? to : null, ownerId: null }
}
</script>

<template>
  <UiSelect
    class="grow"
    :label="t('library.shelf.where')"
    :options
    :model-value="where"
    @update:model-value="move"
  />
  <CharacterPicker
    v-if="where === 'pack'"
    class="grow"
    required
    :label="t('library.shelf.owner')"
    :model-value="shelf.ownerId"
    @update:model-value="(ownerId: number | null) => (shelf = { libraryId: null, ownerId })"
  />
</template>
