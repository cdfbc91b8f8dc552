<script setup lang="ts">
import { api, t, useLive } from '@/app'
import { UiCard } from '@/ui'

const props = defineProps<{ characterId: number }>()
const { data: posts } = useLive(() => api.armies.commandsOf({ characterId: props.characterId }))
</script>

<template>
  <UiCard v-if="posts?.length" :title="t('armies.command')">
    <div v-for="{ id, armyId, army, role, title } in posts" :key="id" class="spread">
      <RouterLink :to="`/armies/${armyId}`">{{ army }}</RouterLink>
      <span class="muted right">{{
        role === 'general' ? t('armies.general') : title || t('armies.officer')
      }}</span>
    </div>
  </UiCard>
</template>
