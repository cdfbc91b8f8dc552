import { Settings } from '@lucide/vue'
import { router, t, type Feature } from '@/app'

export default {
  routes: [{ path: '/settings', component: () => import('./SettingsView.vue') }],
  nav: [{ to: '/settings', label: () => t('settings.title'), icon: Settings, order: 110 }],
  commands: [
    {
      id: 'settings',
      label: () => t('settings.change'),
      icon: Settings,
      run: () => router.push('/settings'),
    },
  ],
  parts: [
    {
      slot: 'settings.tab',
      key: 'general',
      order: 0,
      label: () => t('settings.general'),
      load: () => import('./GeneralSettings.vue'),
    },
    {
      slot: 'settings.tab',
      key: 'rules',
      order: 10,
      label: () => t('settings.houseRules'),
      load: () => import('./HouseRuleSettings.vue'),
    },
  ],
} satisfies Feature
