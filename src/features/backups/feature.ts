import { DatabaseBackup } from '@lucide/vue'
import { api, t, type Feature } from '@/app'
import { toast } from '@/ui'

async function backUp(): Promise<void> {
  await api.backups.create()
  toast(t('backups.done'), { tone: 'good' })
}

export default {
  commands: [{ id: 'backUp', label: () => t('backups.now'), icon: DatabaseBackup, run: backUp }],
  parts: [
    {
      slot: 'settings.tab',
      key: 'backups',
      order: 80,
      label: () => t('backups.title'),
      load: () => import('./BackupSettings.vue'),
    },
    { slot: 'welcome.trouble', key: 'rescue', order: 0, load: () => import('./RescueOffer.vue') },
    { slot: 'overlay', key: 'backupAlerts', order: 90, load: () => import('./BackupAlerts.vue') },
  ],
} satisfies Feature
