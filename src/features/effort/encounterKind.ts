import { Shield } from '@lucide/vue'
import type { Move } from '@backend/rules/effort/moves'
import type { PublicView } from '@backend/rules/effort/publicView'
import type { Setup } from '@backend/rules/effort/state'
import type { View } from '@backend/rules/effort/view'
import { t } from '@/app'
import type { EncounterKind } from '../encounters/kind'

export default {
  kind: 'effort',
  game: 'l5r',
  order: 25,
  icon: Shield,
  name: () => t('effort.screen.name'),
  description: () => t('effort.screen.description'),
  setup: () => import('./EffortSetup.vue'),
  board: () => import('./EffortBoard.vue'),
  player: () => import('./EffortForPlayers.vue'),
  chainsNpcTurns: true,
  drawsAction: ({ move }) => move.type === 'stareDown' || move.type === 'efforts',
} satisfies EncounterKind<Setup, View, Move, PublicView>
