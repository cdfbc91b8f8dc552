<script setup lang="ts">
import type { Grade } from '@backend/rules/equipment/grades'
import { t } from '@/app'
import { UiBadge, type Tone } from '@/ui'

defineProps<{ grade: Grade }>()

const TONES: Record<Grade, Tone> = {
  poor: 'warn',
  normal: 'neutral',
  superior: 'good',
  excellent: 'water',
  luxurious: 'void',
  legendary: 'accent',
}
</script>

<template>
  <UiBadge :tone="TONES[grade]">{{ t(`equipment.grade.${grade}`) }}</UiBadge>
</template>
