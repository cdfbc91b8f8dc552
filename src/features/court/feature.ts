import { Scale } from '@lucide/vue'
import { router, t, type Feature } from '@/app'

export default {
  game: 'l5r',
  commands: [
    {
      id: 'politicalWars',
      label: () => t('court.wars.title'),
      icon: Scale,
      run: () => router.push('/encounters?tab=wars'),
    },
  ],
  parts: [
    {
      slot: 'encounters.tab',
      key: 'wars',
      order: 10,
      label: () => t('court.wars.title'),
      load: () => import('./PoliticalWars.vue'),
    },
  ],
} satisfies Feature
