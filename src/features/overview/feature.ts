import { LayoutDashboard } from '@lucide/vue'
import { t, type Feature } from '@/app'

export default {
  routes: [{ path: '/', component: () => import('./OverviewView.vue') }],
  nav: [{ to: '/', label: () => t('overview.title'), icon: LayoutDashboard, order: 0 }],
} satisfies Feature
