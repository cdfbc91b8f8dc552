import { Map as MapIcon } from '@lucide/vue'
import type { Move, PublicView, Setup, View } from '@backend/rules/warfare/warfareResolver'
import { t } from '@/app'
import type { EncounterKind } from '../encounters/kind'

export default {
  kind: 'warfare',
  game: 'l5r',
  order: 50,
  icon: MapIcon,
  name: () => t('warfare.board.name'),
  description: () => t('warfare.board.description'),
  setup: () => import('./setup/WarfareSetup.vue'),
  board: () => import('./board/WarfareBoard.vue'),
  side: () => import('./board/WarfareSide.vue'),
  player: () => import('./WarfareForPlayers.vue'),
} satisfies EncounterKind<Setup, View, Move, PublicView>
