<script setup lang="ts">
import { t } from '@/app'
import { contentsOf, type Backup } from './wording'

defineProps<{ backup: Backup }>()
</script>

<template>
  <div>
    <div>{{ contentsOf(backup) }}</div>
    <div v-if="backup.holds?.lastChange" class="small muted">
      {{ t('backups.lastChange', { step: backup.holds.lastChange }) }}
    </div>
  </div>
</template>
