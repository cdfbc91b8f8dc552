import { Sword } from '@lucide/vue'
import type { Move, PublicView, Setup, View } from '@backend/rules/duel/duelResolver'
import { t } from '@/app'
import type { EncounterKind } from '../encounters/kind'

export default {
  kind: 'duel',
  game: 'l5r',
  order: 10,
  icon: Sword,
  name: () => t('duel.screen.name'),
  description: () => t('duel.screen.description'),
  setup: () => import('./DuelSetup.vue'),
  board: () => import('./DuelBoard.vue'),
  header: () => import('./DuelPhases.vue'),
  side: () => import('./DuelOdds.vue'),
  player: () => import('./DuelForPlayers.vue'),
  drawsAction: ({ move }) => move.type === 'learn' || move.type === 'concede',
} satisfies EncounterKind<Setup, View, Move, PublicView>
