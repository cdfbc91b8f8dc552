<script setup lang="ts">
import type { LoggedRoll } from '@backend/api/dice/log'
import { t } from '@/app'

defineProps<{ roll: LoggedRoll }>()
</script>

<template>
  <span v-if="roll.target !== null" class="small" :class="roll.success ? 'good' : 'accent'">
    {{ t(roll.success ? 'dice.success' : 'dice.failure', { tn: roll.target }) }}
    <template v-if="roll.raises > 0">· {{ t('dice.raiseCount', { count: roll.raises }) }}</template>
  </span>
</template>
