import type { Messages } from '../../catalogue'

export default {
  sideA: ['The first side', 'Premier camp'],
  sideB: ['The second side', 'Second camp'],
  victoriesToWin: ['The number of victories', 'Nombre de victoires'],
  armyId: ['The army', 'Armée'],
  unitId: ['The unit', 'Unité'],
  faction: ['The clan or faction', 'Clan ou faction'],
  headCount: ['The head count', 'Effectif'],
  troops: ['The number of troops', 'Effectifs'],
  training: ['The training', 'Entraînement'],
  keyAbilities: ['The list of key abilities', 'Compétences clés'],
} satisfies Messages
