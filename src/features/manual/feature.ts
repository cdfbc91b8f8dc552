import { BookMarked } from '@lucide/vue'
import { language, router, t, type Feature } from '@/app'

const SHORTEST_SEARCH = 3

export default {
  routes: [
    {
      path: '/manual/:name(.*)?',
      component: () => import('./ManualView.vue'),
      props: true,
      meta: { always: true },
    },
  ],
  nav: [{ to: '/manual', label: () => t('manual.title'), icon: BookMarked, order: 100 }],
  commands: [
    {
      id: 'manual',
      label: () => t('manual.open'),
      icon: BookMarked,
      always: true,
      run: () => router.push('/manual'),
    },
  ],
  parts: [{ slot: 'topBar', key: 'rules', order: 100, load: () => import('./RulesButton.vue') }],
  searchOrder: 100,
  async search(text) {
    if (text.trim().length < SHORTEST_SEARCH) return []
    const { findPages } = await import('./finding')
    const items = (await findPages(text, language.value)).map(({ name, title }) => ({
      label: title,
      detail: t(`manual.${name.split('/')[0]}`),
      icon: BookMarked,
      run: () => router.push(`/manual/${name}`),
    }))
    return [{ label: t('manual.title'), items }]
  },
} satisfies Feature
