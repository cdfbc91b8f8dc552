import { Dices, Rabbit } from '@lucide/vue'
import { idProp, router, t, type Feature } from '@/app'

export default {
  game: 'usagi',
  routes: [
    { path: '/usagi', component: () => import('./UsagiView.vue') },
    { path: '/usagi/new', component: () => import('./cast/CreateView.vue') },
    { path: '/usagi/:id(\\d+)', component: () => import('./cast/SheetView.vue'), props: idProp },
  ],
  nav: [{ to: '/usagi', label: () => t('app.game.usagi'), icon: Rabbit, order: 45 }],
  commands: [
    {
      id: 'usagi.new',
      label: () => t('usagi.command.new'),
      icon: Rabbit,
      run: () => router.push('/usagi/new'),
    },
    {
      id: 'usagi.test',
      label: () => t('usagi.command.test'),
      icon: Dices,
      run: () => router.push('/usagi?tab=tests'),
    },
  ],
  parts: [
    {
      slot: 'overview.main',
      key: 'usagi',
      order: 60,
      load: () => import('./cast/CastOverview.vue'),
    },
  ],
} satisfies Feature
