import type { Setup } from '../../rules/skirmish/state'
import type { EncounterKind } from '../encounters/kind'

export default {
  kind: 'skirmish',
  without: (setup, leaver) => ({
    ...setup,
    fighters: Object.fromEntries(Object.entries(setup.fighters).filter(([id]) => id !== leaver)),
    centerBonus: setup.centerBonus.filter((id) => id !== leaver),
  }),
} satisfies EncounterKind<Setup>
