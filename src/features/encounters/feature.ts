import { Monitor, Plus, Swords } from '@lucide/vue'
import { api, host, idProp, router, t, type Feature } from '@/app'
import { kindIcon, kindName } from './kinds'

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
  async search(search) {
    const found = await api.encounters.list({ search, limit: 5 })
    const items = found.map(({ id, name, kind }) => ({
      label: name,
      detail: kindName(kind),
      icon: kindIcon(kind),
      run: () => router.push(`/encounters/${id}`),
    }))
    return [{ label: t('encounters.title'), items }]
  },
} satisfies Feature
