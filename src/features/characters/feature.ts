import { Award, UserPlus, Users } from '@lucide/vue'
import { idProp, router, t, type Feature } from '@/app'
import { openAward } from './dialogs/awarding'

export default {
  game: 'l5r',
  routes: [
    { path: '/characters', component: () => import('./list/CharacterList.vue') },
    { path: '/characters/new', component: () => import('./creation/GuidedCreation.vue') },
    {
      path: '/characters/enter/:kind(pc|npc|template)',
      component: () => import('./creation/PaperEntry.vue'),
      props: true,
    },
    {
      path: '/characters/:id(\\d+)',
      component: () => import('./sheet/SheetView.vue'),
      props: idProp,
    },
  ],
  nav: [{ to: '/characters', label: () => t('characters.title'), icon: Users, order: 10 }],
  commands: [
    {
      id: 'newSamurai',
      label: () => t('characters.newSamurai'),
      icon: UserPlus,
      run: () => router.push('/characters/new'),
    },
    {
      id: 'enterVeteran',
      label: () => t('characters.enter.pc'),
      icon: UserPlus,
      run: () => router.push('/characters/enter/pc'),
    },
    {
      id: 'awardParty',
      label: () => t('characters.award.party'),
      icon: Award,
      run: () => openAward(),
    },
  ],
  parts: [
    { slot: 'overview.main', key: 'party', order: 0, load: () => import('./list/PartyCard.vue') },
    { slot: 'overlay', key: 'award', order: 10, load: () => import('./dialogs/AwardOverlay.vue') },
    {
      slot: 'sheet.tab',
      key: 'sheet',
      order: 0,
      label: () => t('characters.tab.sheet'),
      load: () => import('./sheet/SheetTab.vue'),
    },
    {
      slot: 'sheet.tab',
      key: 'advance',
      order: 10,
      label: () => t('characters.tab.advance'),
      load: () => import('./advance/AdvanceTab.vue'),
    },
    {
      slot: 'sheet.tab',
      key: 'ledgers',
      order: 40,
      label: () => t('characters.tab.ledgers'),
      load: () => import('./sheet/LedgersTab.vue'),
    },
    {
      slot: 'sheet.tab',
      key: 'notes',
      order: 50,
      label: () => t('app.notes'),
      load: () => import('./sheet/NotesTab.vue'),
    },
    {
      slot: 'settings.tab',
      key: 'tables',
      order: 20,
      label: () => t('characters.tables.title'),
      load: () => import('./tables/OwnTables.vue'),
    },
  ],
} satisfies Feature
