<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { api, t, useAnswer } from '@/app'
import { UiButton } from '@/ui'
import { topicFor } from './topics'

const route = useRoute()
const encounterId = computed(() => Number(/^\/encounters\/(\d+)/.exec(route.path)?.[1]))
const { data: encounter } = useAnswer(() =>
  encounterId.value ? api.encounters.get({ id: encounterId.value }) : undefined,
)
const topic = computed(() => topicFor(route.fullPath, encounter.value?.kind) ?? '')
</script>

<template>
  <UiButton
    variant="quiet"
    :icon="CircleHelp"
    :label="t('manual.rulesHere')"
    :to="`/manual/${topic}`"
  />
</template>
