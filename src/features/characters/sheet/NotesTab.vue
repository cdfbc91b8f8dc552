<script setup lang="ts">
import { api, t } from '@/app'
import { UiButton, UiCard, UiFileDrop, UiTextarea } from '@/ui'
import CharacterPortrait from '../CharacterPortrait.vue'
import { useSheet } from './openSheet'
import { resizePortrait } from './resizePortrait'

const { characterId: id } = defineProps<{ characterId: number }>()
const sheet = useSheet()

async function savePortrait(file: File): Promise<void> {
  await api.characters.setPortrait({ id, portrait: await resizePortrait(file) })
}
</script>

<template>
  <div class="split">
    <UiCard>
      <UiTextarea
        :label="t('app.notes')"
        :model-value="sheet.notes"
        :rows="18"
        :placeholder="t('characters.notesHint')"
        :save="(notes) => api.characters.update({ id, notes })"
      />
    </UiCard>
    <UiCard :title="t('characters.portrait.title')">
      <template v-if="sheet.portraitId" #actions>
        <UiButton
          variant="quiet"
          small
          @click="api.characters.setPortrait({ id, portrait: null })"
          >{{ t('app.remove') }}</UiButton
        >
      </template>
      <div class="center"><CharacterPortrait :of="sheet" :size="192" /></div>
      <UiFileDrop :label="t('characters.portrait.choose')" accept="image/*" :save="savePortrait" />
    </UiCard>
  </div>
</template>
