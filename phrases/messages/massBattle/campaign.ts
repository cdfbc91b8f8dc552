import type { Messages } from '../../catalogue'

export default {
  did: {
    table: ['Change to the battle table', 'Modification de la table de combat de masse'],
    opportunities: [
      'Change to the heroic opportunities',
      'Modification des opportunités héroïques',
    ],
  },
} satisfies Messages
