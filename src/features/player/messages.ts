import type { Messages } from '@phrases/catalogue'

export default {
  title: ['Player screen', 'Écran des joueurs'],
  story: ['What just happened', 'Ce qui vient de se passer'],
  toRoll: ['Your rolls', 'À vos dés'],
} satisfies Messages
