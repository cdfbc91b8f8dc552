import { Rabbit } from '@lucide/vue'
import type { Move, PublicView, Setup, View } from '@backend/rules/usagi/usagiResolver'
import { t } from '@/app'
import type { EncounterKind } from '../encounters/kind'

export default {
  kind: 'usagi',
  game: 'usagi',
  order: 90,
  icon: Rabbit,
  name: () => t('usagi.fight.name'),
  description: () => t('usagi.fight.description'),
  setup: () => import('./fight/FightSetup.vue'),
  board: () => import('./fight/FightBoard.vue'),
  header: () => import('./fight/FightHeader.vue'),
  player: () => import('./fight/FightForPlayers.vue'),
  awaitsNpc: (view) => view.awaitsNpc,
  drawsAction: ({ move }) => ['attack', 'interrupt', 'defend'].includes(move.type),
} satisfies EncounterKind<Setup, View, Move, PublicView>
