import type { Feature } from '@/app'

export default {
  routes: [
    { path: '/player', component: () => import('./PlayerView.vue'), meta: { bare: 'player' } },
  ],
} satisfies Feature
