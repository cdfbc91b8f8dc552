import type { Messages } from '../catalogue'

export default {
  limit: {
    notTaught: ['“{title}” does not teach {skill}.', '« {title} » n’enseigne pas {skill}.'],
    emphasisNotTaught: [
      '“{title}” does not teach the emphasis {skill} ({emphasis}).',
      '« {title} » n’enseigne pas la spécialisation {skill} ({emphasis}).',
    ],
    aboveBook: [
      '“{title}” teaches {skill} only up to rank {most}.',
      '« {title} » n’enseigne {skill} que jusqu’au rang {most}.',
    ],
    notRead: [
      'This purchase in {skill} needs {hours} more on “{title}”.',
      'Cet achat en {skill} demande encore {hours} sur « {title} ».',
    ],
  },
} satisfies Messages
