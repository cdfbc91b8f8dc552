import type { Messages } from '../catalogue'

export default {
  change: ['A change', 'Une modification'],
  settings: ['Campaign settings', 'Réglages de la campagne'],
  lineAmended: ['Ledger line corrected', 'Correction d’une ligne de compte'],
  lineVoided: ['Ledger line voided', 'Annulation d’une ligne de compte'],
  overridden: [
    'The GM overrode a limit ({action}): {limit}',
    'Le MJ a passé outre une limite ({action}) : {limit}',
  ],
  damaged: [
    'This step of the history is damaged, and cannot be replayed.',
    'Cette étape de l’historique est abîmée et ne peut pas être rejouée.',
  ],
} satisfies Messages
