<script setup lang="ts">
import { History } from '@lucide/vue'
import { ref } from 'vue'
import { api, t, useAnswer } from '@/app'
import { toast, UiButton } from '@/ui'
import BackupContents from './BackupContents.vue'
import { momentOf, type Backup } from './wording'

const { path } = defineProps<{ path: string }>()
const { data: backup } = useAnswer(() => api.backups.rescue({ path }))
const busy = ref(false)

async function restore(chosen: Backup): Promise<void> {
  busy.value = true
  const { aside } = await api.backups
    .restore({ path, id: chosen.id })
    .finally(() => (busy.value = false))
  const restored = t('backups.restored', { moment: momentOf(chosen) })
  toast(aside ? `${restored} ${t('backups.setAside', { aside })}` : restored, { tone: 'good' })
}
</script>

<template>
  <div v-if="backup" class="offer stack tight">
    <strong>{{ t('backups.latestGood', { moment: momentOf(backup) }) }}</strong>
    <BackupContents :backup />
    <div class="row">
      <UiButton variant="primary" :icon="History" :busy @click="restore(backup)">
        {{ t('backups.restoreThis') }}
      </UiButton>
      <span class="small muted">{{ t('backups.nothingErased') }}</span>
    </div>
  </div>
</template>

<style scoped>
.offer {
  margin-top: 10px;
  padding: 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--ink);
}
</style>
