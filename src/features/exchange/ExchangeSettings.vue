<script setup lang="ts">
import { t } from '@/app'
import { UiCard } from '@/ui'
import ExportChoices from './ExportChoices.vue'
import ImportSources from './ImportSources.vue'
</script>

<template>
  <div class="grid-2 top">
    <UiCard :title="t('exchange.importTitle')">
      <p class="muted">{{ t('exchange.about') }}</p>
      <ImportSources />
    </UiCard>
    <UiCard :title="t('exchange.exportTitle')">
      <ExportChoices />
    </UiCard>
  </div>
</template>
