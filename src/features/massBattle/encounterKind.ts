import { Flag } from '@lucide/vue'
import type { Move, PublicView, Setup, View } from '@backend/rules/massBattle/massBattleResolver'
import { t } from '@/app'
import type { EncounterKind } from '../encounters/kind'

export default {
  kind: 'massBattle',
  game: 'l5r',
  order: 40,
  icon: Flag,
  name: () => t('massBattle.settings.title'),
  description: () => t('massBattle.setup.description'),
  setup: () => import('./BattleSetup.vue'),
  board: () => import('./BattleBoard.vue'),
  header: () => import('../encounters/play/StageSteps.vue'),
  side: () => import('./TideCard.vue'),
  player: () => import('./BattleForPlayers.vue'),
  drawsRoll: (_, { stage }) => stage !== 'deeds' && stage !== 'footing',
  drawsAction: ({ move }) => move.type === 'settle' || move.type === 'draw',
  drawsInner: true,
} satisfies EncounterKind<Setup, View, Move, PublicView>
