<script setup lang="ts">
import { UserX } from '@lucide/vue'
import { api, t, useLive } from '@/app'
import { UiButton, UiEmpty, UiPage } from '@/ui'
import SheetPage from './SheetPage.vue'

const props = defineProps<{ id: number }>()
const { data: sheet, error } = useLive(() => api.characters.sheet({ id: props.id }))
</script>

<template>
  <SheetPage v-if="sheet" :key="sheet.id" :sheet />
  <UiPage v-else-if="error" :title="t('characters.title')">
    <UiEmpty :icon="UserX" :title="error">
      <UiButton to="/characters">{{ t('characters.backToList') }}</UiButton>
    </UiEmpty>
  </UiPage>
</template>
