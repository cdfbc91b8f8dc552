import type { Messages } from '../../catalogue'

export default {
  playedOn: ['The date of play', 'Date de la séance'],
  sessionId: ['The session', 'Séance'],
  links: ['The list of links', 'Liens'],
} satisfies Messages
