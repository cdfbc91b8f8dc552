import type { Messages } from '../catalogue'

export default {
  grade: {
    poor: ['Poor', 'Mauvaise'],
    normal: ['Normal', 'Normale'],
    superior: ['Superior', 'Supérieure'],
    excellent: ['Excellent', 'Excellente'],
    luxurious: ['Luxurious', 'Luxueuse'],
    legendary: ['Legendary', 'Légendaire'],
  },
} satisfies Messages
