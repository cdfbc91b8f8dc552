import { t, type Feature } from '@/app'

export default {
  game: 'l5r',
  parts: [
    {
      slot: 'settings.tab',
      key: 'massBattle',
      order: 42,
      label: () => t('massBattle.settings.title'),
      load: () => import('./BattleSettings.vue'),
    },
  ],
} satisfies Feature
