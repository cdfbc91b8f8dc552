import type { Messages } from '../catalogue'

export default {
  date: ['{day} {month} {year}', '{day} {month} {year}'],
  noSuchDate: [
    'There is no day {day} of month {month} in year {year}: a year has 12 months of 28 days.',
    'Il n’y a pas de jour {day} du mois {month} en l’an {year} : une année compte 12 mois de 28 jours.',
  ],
  outOfRange: [
    'The calendar runs from year 0 to year {last}.',
    'Le calendrier va de l’an 0 à l’an {last}.',
  ],
  month: {
    hare: ['Hare', 'Lièvre'],
    dragon: ['Dragon', 'Dragon'],
    serpent: ['Serpent', 'Serpent'],
    horse: ['Horse', 'Cheval'],
    goat: ['Goat', 'Chèvre'],
    monkey: ['Monkey', 'Singe'],
    rooster: ['Rooster', 'Coq'],
    dog: ['Dog', 'Chien'],
    boar: ['Boar', 'Sanglier'],
    rat: ['Rat', 'Rat'],
    ox: ['Ox', 'Bœuf'],
    tiger: ['Tiger', 'Tigre'],
  },
  season: {
    spring: ['Spring', 'Printemps'],
    summer: ['Summer', 'Été'],
    autumn: ['Autumn', 'Automne'],
    winter: ['Winter', 'Hiver'],
  },
} satisfies Messages
