import type { Messages } from '../catalogue'

export default {
  noSuchChange: [
    'A forecast of this encounter cannot change “{kind}”.',
    'Une prévision de cette rencontre ne peut pas changer « {kind} ».',
  ],
} satisfies Messages
