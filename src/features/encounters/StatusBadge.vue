<script setup lang="ts">
import type { Status } from '@backend/api/encounters/stored'
import { t } from '@/app'
import { UiBadge, type Tone } from '@/ui'

defineProps<{ status: Status }>()
const TONES: Record<Status, Tone> = {
  draft: 'neutral',
  open: 'accent',
  ended: 'warn',
  applied: 'good',
}
</script>

<template>
  <UiBadge :tone="TONES[status]">{{ t(`encounters.status.${status}`) }}</UiBadge>
</template>
