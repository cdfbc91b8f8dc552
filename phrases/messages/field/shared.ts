import type { Messages } from '../../catalogue'

/** Names of input fields, for messages about bad input. A feature adds its own in a file beside this. */
export default {
  input: ['The input', 'Saisie'],
  name: ['The name', 'Nom'],
  title: ['The title', 'Titre'],
  notes: ['The text', 'Notes'],
  reason: ['The reason', 'Motif'],
  day: ['The day', 'Jour'],
  days: ['The number of days', 'Nombre de jours'],
  year: ['The year', 'Année'],
  amount: ['The amount', 'Montant'],
  count: ['The number', 'Nombre'],
  price: ['The price', 'Prix'],
  points: ['The number of points', 'Points'],
  rank: ['The rank', 'Rang'],
  skill: ['The skill', 'Compétence'],
  trait: ['The trait', 'Trait'],
  pool: ['The pool', 'Groupement de dés'],
  tn: ['The TN', 'ND'],
  raises: ['The number of raises', 'Augmentations'],
  wounds: ['The number of wounds', 'Blessures'],
  characterId: ['The character', 'Personnage'],
  games: ['The list of games', 'Jeux'],
  woundMultiplier: ['The wound multiplier', 'Multiplicateur de blessures'],
  studyFromRank: ['The first rank that needs study', 'Premier rang soumis à l’étude'],
} satisfies Messages
