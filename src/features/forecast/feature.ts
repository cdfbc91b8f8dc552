import type { Feature } from '@/app'

export default {
  parts: [
    {
      slot: 'encounter.actions',
      key: 'forecast',
      order: 10,
      load: () => import('./ForecastButton.vue'),
    },
  ],
} satisfies Feature
