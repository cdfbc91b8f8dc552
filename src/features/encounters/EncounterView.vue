<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { onMounted } from 'vue'
import { api, t, useLive } from '@/app'
import { UiButton, UiEmpty } from '@/ui'
import EncounterPage from './EncounterPage.vue'

const props = defineProps<{ id: number }>()
const { data: encounter, error } = useLive(() => api.encounters.get({ id: props.id }))

onMounted(() => api.player.follow({ id: props.id }))
</script>

<template>
  <EncounterPage v-if="encounter" :encounter />
  <UiEmpty v-else-if="error" :icon="Swords" :title="error">
    <UiButton to="/encounters">{{ t('encounters.toList') }}</UiButton>
  </UiEmpty>
</template>
