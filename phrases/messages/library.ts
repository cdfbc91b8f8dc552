import type { Messages } from '../catalogue'

export default {
  unknownBook: ['No book has the id {id}.', 'Aucun ouvrage ne porte l’identifiant {id}.'],
} satisfies Messages
