import type { Messages } from '../../catalogue'

export default {
  xpEarned: ['The XP earned', 'PX gagnés'],
  xpUnspent: ['The XP unspent', 'PX restants'],
  teacher: ['The teacher', 'Professeur'],
  emphases: ['The list of emphases', 'Spécialisations'],
  mastery: ['The mastery level', 'Niveau de maîtrise'],
  unfinished: ['The unfinished sheet', 'Fiche inachevée'],
  portrait: ['The portrait', 'Portrait'],
  woundLimits: ['The list of wound levels', 'Niveaux de blessure'],
} satisfies Messages
