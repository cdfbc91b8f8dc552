import type { Messages } from '@phrases/catalogue'

export default {
  title: ['Manual', 'Manuel'],
  open: ['Open the manual', 'Ouvrir le manuel'],
  contents: ['Contents', 'Sommaire'],
  guide: ['Guide', 'Guide'],
  rules: ['Rules', 'Règles'],
  rulesHere: ['Rules and help for this screen', 'Règles et aide pour cet écran'],
} satisfies Messages
