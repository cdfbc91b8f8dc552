import { Monitor, Plus, Swords } from '@lucide/vue'
import { host, idProp, router, t, type Feature } from '@/app'

export default {
  routes: [
    { path: '/encounters', component: () => import('./EncountersView.vue') },
    {
      path: '/encounters/:id(\\d+)',
      component: () => import('./EncounterView.vue'),
      props: idProp,
    },
  ],
  nav: [{ to: '/encounters', label: () => t('encounters.title'), icon: Swords, order: 50 }],
  commands: [
    {
      id: 'encounters.new',
      label: () => t('encounters.new'),
      icon: Plus,
      run: () => router.push({ path: '/encounters', query: { new: '1' } }),
    },
    {
      id: 'player.open',
      label: () => t('encounters.playerScreen'),
      icon: Monitor,
      run: () => host.openPlayerScreen(),
    },
  ],
  parts: [
    {
      slot: 'overview.side',
      key: 'encounters',
      order: 10,
      load: () => import('./OpenEncounters.vue'),
    },
  ],
} satisfies Feature
