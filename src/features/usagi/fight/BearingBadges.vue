<script setup lang="ts">
import { Zap } from '@lucide/vue'
import type { Bearing } from '@backend/rules/usagi/view'
import { t } from '@/app'
import { UiBadge } from '@/ui'

defineProps<{ fighter: Bearing }>()
</script>

<template>
  <UiBadge v-if="fighter.fallen" tone="ink">{{ t('usagi.fight.fallen') }}</UiBadge>
  <template v-else>
    <UiBadge v-if="fighter.focused" tone="good" :icon="Zap">{{ t('usagi.fight.focused') }}</UiBadge>
    <UiBadge v-if="fighter.reeling" tone="warn">{{ t('usagi.fight.reeling') }}</UiBadge>
    <UiBadge v-if="fighter.prone" tone="accent">{{ t('usagi.fight.prone') }}</UiBadge>
  </template>
  <UiBadge v-for="(condition, place) in fighter.conditions" :key="place">{{ condition }}</UiBadge>
</template>
