<script setup lang="ts">
import { t, useApp } from '@/app'

const app = useApp()
</script>

<template>
  <p v-if="app.campaign" class="small muted">
    {{ t(`usagi.cast.ladder.${app.campaign.usagiLadder}`) }}
  </p>
</template>
