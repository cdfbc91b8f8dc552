import { MessagesSquare } from '@lucide/vue'
import type { Move, PublicView, Setup, View } from '@backend/rules/court/courtResolver'
import { t } from '@/app'
import type { EncounterKind } from '../encounters/kind'

export default {
  kind: 'court',
  game: 'l5r',
  order: 50,
  icon: MessagesSquare,
  name: () => t('court.screen.name'),
  description: () => t('court.screen.description'),
  setup: () => import('./CourtSetup.vue'),
  board: () => import('./CourtBoard.vue'),
  header: () => import('../encounters/play/StageSteps.vue'),
  side: () => import('./CourtTerms.vue'),
  player: () => import('./CourtForPlayers.vue'),
  drawsRoll: () => true,
} satisfies EncounterKind<Setup, View, Move, PublicView>
