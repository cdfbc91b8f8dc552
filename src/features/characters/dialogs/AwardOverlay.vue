<script setup lang="ts">
import { onUnmounted } from 'vue'
import AwardDialog from './AwardDialog.vue'
import { awarding } from './awarding'

const close = (): void => (awarding.value = undefined)
onUnmounted(close)
</script>

<template>
  <AwardDialog v-if="awarding" :to="awarding.to" @close="close" />
</template>
