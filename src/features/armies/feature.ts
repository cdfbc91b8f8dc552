import { Flag } from '@lucide/vue'
import { idProp, router, t, type Feature } from '@/app'

export default {
  game: 'l5r',
  routes: [
    { path: '/armies', component: () => import('./ArmiesView.vue') },
    { path: '/armies/:id', component: () => import('./RosterView.vue'), props: idProp },
  ],
  nav: [{ to: '/armies', label: () => t('armies.title'), icon: Flag, order: 40 }],
  commands: [
    {
      id: 'newArmy',
      label: () => t('armies.raise'),
      icon: Flag,
      run: () => router.push('/armies?new'),
    },
  ],
  parts: [
    {
      slot: 'settings.tab',
      key: 'unitTypes',
      order: 44,
      label: () => t('armies.types.title'),
      load: () => import('./UnitTypeSettings.vue'),
    },
    { slot: 'sheet.side', key: 'commands', order: 60, load: () => import('./CommandsCard.vue') },
  ],
} satisfies Feature
