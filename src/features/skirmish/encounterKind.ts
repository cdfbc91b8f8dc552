import { Swords } from '@lucide/vue'
import type { Move, PublicView, Setup, View } from '@backend/rules/skirmish/skirmishResolver'
import { t } from '@/app'
import type { EncounterKind } from '../encounters/kind'

export default {
  kind: 'skirmish',
  game: 'l5r',
  order: 20,
  icon: Swords,
  name: () => t('skirmish.screen.name'),
  description: () => t('skirmish.screen.description'),
  setup: () => import('./SkirmishSetup.vue'),
  board: () => import('./SkirmishBoard.vue'),
  player: () => import('./SkirmishForPlayers.vue'),
  drawsAction: ({ move }) => ['stance', 'learn', 'concede'].includes(move.type),
} satisfies EncounterKind<Setup, View, Move, PublicView>
