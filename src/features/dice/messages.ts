import type { Messages } from '@phrases/catalogue'

export default {
  rollPool: ['Roll {pool}', 'Lancer {pool}'],
} satisfies Messages
