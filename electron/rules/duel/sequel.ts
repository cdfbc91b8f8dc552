import type { Dice } from '../dice/dice'
import type { Combatant } from '../encounter/combatant'
import type { InnerEndedMove } from '../encounter/moves'
import { playOut } from '../encounter/playOut'
import type { InnerOffer } from '../encounter/prompt'
import type { Resolver } from '../encounter/resolver'
import type { HouseRules } from '../houseRules'
import { phrase } from '../phrase'
import { refuse } from '../refusal'

// The list of all resolvers imports the duel, so the duel cannot import that list.
const SKIRMISHES = import.meta.glob<Resolver>(
  ['../skirmish/*Resolver.ts', '../effort/*Resolver.ts'],
  { eager: true, import: 'resolver' },
)

export const SEQUEL = 'skirmish'

/** DU-4, DU-5, ES-1 */
export function sequelOffer(combatants: Combatant[], house: HouseRules): InnerOffer {
  return {
    key: SEQUEL,
    kind: house.combatReplacesDefense ? 'effort' : 'skirmish',
    label: phrase('duel.goOn'),
    setup: { combatants, centerBonus: combatants.map(({ id }) => id) },
    ready: true,
  }
}

export function playSequel(combatants: Combatant[], house: HouseRules, dice: Dice): InnerEndedMove {
  const { key, kind, setup } = sequelOffer(combatants, house)
  const inner =
    Object.values(SKIRMISHES).find((one) => one.kind === kind) ??
    refuse('play.unknownKind', { kind })
  const { state } = inner.start(inner.Setup.parse(setup), house)
  return { type: 'innerEnded', key, outcome: playOut(inner, state, dice).outcome }
}
