<script setup lang="ts">
import { reactive } from 'vue'
import type { War } from '@backend/api/court/wars'
import { api, t } from '@/app'
import { UiDialog, UiInput, UiNumber } from '@/ui'

const props = defineProps<{ war?: War }>()
const emit = defineEmits<{ close: [] }>()

const { name = '', objective = '', sideA = '', sideB = '', victoriesToWin = null } = props.war ?? {}
const terms = reactive({ name, objective, sideA, sideB, victoriesToWin })

function submit(): Promise<unknown> {
  return props.war
    ? api.court.updateWar({ id: props.war.id, ...terms })
    : api.court.createWar(terms)
}
</script>

<template>
  <UiDialog
    open
    :title="t('court.wars.one')"
    :submit
    :submit-label="t('app.save')"
    @update:open="emit('close')"
  >
    <UiInput v-model="terms.name" :label="t('app.nameField')" required />
    <UiInput v-model="terms.objective" :label="t('court.wars.objective')" />
    <div class="grid-2">
      <UiInput v-model="terms.sideA" :label="t('court.wars.sideA')" required />
      <UiInput v-model="terms.sideB" :label="t('court.wars.sideB')" required />
    </div>
    <UiNumber
      v-model="terms.victoriesToWin"
      :label="t('court.wars.victories')"
      :hint="t('court.wars.victoriesHint')"
      integer
      optional
      :min="1"
      :max="100"
    />
  </UiDialog>
</template>
