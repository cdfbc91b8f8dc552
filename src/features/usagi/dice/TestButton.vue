<script setup lang="ts">
import { t } from '@/app'
import { UiButton, UiPopover } from '@/ui'
import type { Trait } from '../shapes'
import TestPanel from './TestPanel.vue'

defineProps<{ characterId: number; skillId?: number; trait: Trait; name: string; pool: string }>()
</script>

<template>
  <UiPopover :label="name" :width="400" side="right" align="center">
    <template #trigger>
      <UiButton small :label="t('usagi.tests.rollOf', { name, pool })"
        ><strong class="num">{{ pool }}</strong></UiButton
      >
    </template>
    <h3 class="eyebrow">{{ name }}</h3>
    <TestPanel :character-id :skill-id :trait />
  </UiPopover>
</template>
