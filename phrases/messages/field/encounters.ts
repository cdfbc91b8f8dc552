import type { Messages } from '../../catalogue'

export default {
  combatants: ['The list of participants', 'Participants'],
  setup: ['The set-up', 'Préparation'],
  opponent: ['The opponent', 'Adversaire'],
} satisfies Messages
