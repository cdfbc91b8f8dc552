<script setup lang="ts">
import { FileText } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, offerUndo, router, t, useLive } from '@/app'
import { UiButton, UiCombobox, UiDialog, UiInput, UiStepper } from '@/ui'

// Copies `original`, or a template that the GM picks.
const props = defineProps<{ original?: { id: number; name: string } }>()
defineEmits<{ close: [] }>()

const { data: templates } = useLive(() => (props.original ? undefined : api.characters.templates()))
const options = computed(() =>
  (templates.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
)
const templateId = ref<number>()
const source = computed(
  () => props.original ?? templates.value?.find(({ id }) => id === templateId.value),
)
const name = ref('')
const count = ref(1)

async function copy(): Promise<void> {
  if (!source.value) return
  const { ids } = await api.characters.duplicate({
    id: source.value.id,
    count: count.value,
    name: name.value.trim() || undefined,
  })
  offerUndo(t('characters.copy.done', { count: ids.length }))
  await router.push(ids.length === 1 ? `/characters/${ids[0]}` : '/characters?tab=npc')
}
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="original ? t('characters.copy.title', { name: original.name }) : t('characters.newNpc')"
    :submit="copy"
    :submit-label="t('characters.copy.submit', { count })"
    :submit-disabled="!source"
    @update:open="$emit('close')"
  >
    <UiCombobox
      v-if="!original"
      v-model="templateId"
      :label="t('characters.copy.template')"
      :options
    />
    <div class="row nowrap top">
      <UiInput
        v-model="name"
        class="grow"
        :label="t('app.nameField')"
        :placeholder="source?.name"
        maxlength="190"
      />
      <UiStepper v-model="count" :label="t('characters.copy.count')" :min="1" :max="100" />
    </div>
    <div v-if="!original">
      <UiButton small :icon="FileText" to="/characters/enter/npc">{{
        t('characters.copy.blank')
      }}</UiButton>
    </div>
  </UiDialog>
</template>
