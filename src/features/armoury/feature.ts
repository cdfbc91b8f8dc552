import { Anvil, Coins, Hammer, ShoppingBag } from '@lucide/vue'
import { router, t, type Feature } from '@/app'

const toTab = (tab: string) => (): unknown => router.push({ path: '/armoury', query: { tab } })

export default {
  game: 'l5r',
  routes: [
    { path: '/armoury', component: () => import('./ArmouryView.vue') },
    {
      path: '/armoury/items/:id',
      redirect: ({ params }) => ({ path: '/armoury', query: { item: params.id } }),
    },
  ],
  nav: [{ to: '/armoury', label: () => t('armoury.title'), icon: Anvil, order: 30 }],
  commands: [
    {
      id: 'buy',
      label: () => t('armoury.command.buy'),
      icon: ShoppingBag,
      run: toTab('catalogue'),
    },
    { id: 'craft', label: () => t('armoury.command.craft'), icon: Hammer, run: toTab('bench') },
    { id: 'purses', label: () => t('armoury.command.purses'), icon: Coins, run: toTab('purses') },
  ],
  parts: [
    {
      slot: 'sheet.tab',
      key: 'gear',
      order: 20,
      label: () => t('armoury.gear'),
      load: () => import('./GearTab.vue'),
    },
  ],
} satisfies Feature
