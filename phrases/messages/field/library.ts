import type { Messages } from '../../catalogue'

export default {
  thoroughness: ['The thoroughness', 'Indice d’exhaustivité'],
  volumes: ['The number of volumes', 'Nombre de volumes'],
  theme: ['The theme', 'Thème'],
  published: ['The publication date', 'Date de parution'],
  authors: ['The list of authors', 'Auteurs'],
  teaches: ['The list of skills taught', 'Compétences enseignées'],
  hours: ['The number of hours', 'Nombre d’heures'],
  hoursPerDay: ['The number of hours a day', 'Heures par jour'],
  firstDay: ['The first day', 'Premier jour'],
  dueDay: ['The due day', 'Échéance'],
  nextDay: ['The next payday', 'Prochain versement'],
  everyDays: ['The number of days between two', 'Intervalle en jours'],
  healed: ['The number of wounds healed', 'Blessures guéries'],
  bookId: ['The book', 'Ouvrage'],
  bookIds: ['The list of readings', 'Lectures'],
  borrowerId: ['The borrower', 'Emprunteur'],
} satisfies Messages
