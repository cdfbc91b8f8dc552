<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { t } from '@/app'
import { UiButton } from '@/ui'
import { openImport } from './exchange'

defineOptions({ inheritAttrs: false })
</script>

<template>
  <UiButton :icon="FileUp" @click="openImport()">{{ t('exchange.import') }}</UiButton>
</template>
