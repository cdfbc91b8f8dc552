<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { api, offerUndo, t, type ResultOf } from '@/app'
import { UiButton, UiCheckbox, UiDialog, UiInput } from '@/ui'

type Place = ResultOf<typeof api.library.places>[number]

defineProps<{ places: Place[] }>()
const open = defineModel<boolean>('open', { required: true })
const newName = ref('')

async function add(): Promise<void> {
  await api.library.addPlace({ name: newName.value })
  newName.value = ''
}

async function remove({ id, name, copies }: Place): Promise<void> {
  await api.library.removePlace({ id })
  offerUndo(t(copies > 0 ? 'library.place.removedWithCopies' : 'library.place.removed', { name }))
}
</script>

<template>
  <UiDialog
    v-model:open="open"
    :title="t('library.place.all')"
    :description="t('library.place.hint')"
  >
    <div v-for="place in places" :key="place.id" class="row nowrap">
      <UiInput
        class="grow"
        :label="t('app.nameField')"
        hide-label
        :model-value="place.name"
        :save="(name) => api.library.updatePlace({ id: place.id, name })"
      />
      <span class="small muted">{{ t('library.copy.count', { count: place.copies }) }}</span>
      <UiCheckbox
        :label="t('library.place.withinReach')"
        :model-value="place.withinReach"
        :save="(withinReach) => api.library.updatePlace({ id: place.id, withinReach })"
      />
      <UiButton
        variant="quiet"
        :icon="Trash2"
        :label="t('library.place.remove', { name: place.name })"
        @click="remove(place)"
      />
    </div>
    <form class="row bottom nowrap" @submit.prevent="add">
      <UiInput
        v-model="newName"
        class="grow"
        :label="t('library.place.new')"
        required
        maxlength="200"
        autofocus
      />
      <UiButton type="submit" :icon="Plus">{{ t('app.add') }}</UiButton>
    </form>
  </UiDialog>
</template>
