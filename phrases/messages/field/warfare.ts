import type { Messages } from '../../catalogue'

export default {
  map: ['The map', 'Carte'],
  rows: ['The map’s rows', 'Lignes de la carte'],
  roads: ['The map’s roads', 'Routes de la carte'],
  facing: ['The facing', 'Orientation'],
  lastRound: ['The last round', 'Dernier round'],
} satisfies Messages
