<script setup lang="ts">
import { api, t, useLive } from '@/app'
import { UiButton, UiNotice } from '@/ui'
import StudyTimeline from './StudyTimeline.vue'

const { data: waiting } = useLive(() => api.study.waiting())
</script>

<template>
  <StudyTimeline>
    <UiNotice v-for="{ characterId, name, skills } in waiting" :key="characterId" tone="good">
      {{ t('library.study.waiting', { name, skills: skills.map((skill) => ({ skill })) }) }}
      <template #actions>
        <UiButton small :to="`/characters/${characterId}?tab=study`">{{
          t('library.study.see')
        }}</UiButton>
      </template>
    </UiNotice>
  </StudyTimeline>
</template>
