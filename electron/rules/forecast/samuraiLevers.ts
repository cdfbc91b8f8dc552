import { weaponInHand } from '../character/samurai'
import { combatantOf, type Combatant } from '../encounter/combatant'
import type { StepIn } from '../encounter/stepIn'
import { tableWeapon } from '../equipment/tables'
import { lever, NEWCOMER, twinName, type Lever, type WhatIf } from './whatIf'

function stepIn(step: StepIn): object {
  return { type: 'stepIn', step, reason: '' }
}

/** The changes that any samurai can undergo, of which an encounter takes those that matter to it. */
export function samuraiLevers(
  combatants: readonly Combatant[],
  kinds: readonly WhatIf['kind'][],
): Lever[] {
  const all = combatants.map((one) => ({ ...one, name: one.samurai.name }))
  return [
    lever('blade', all, ({ id, samurai }, { rolled, kept }) => {
      const { skill } = weaponInHand(samurai).weapon
      const modifiers = [{ target: `damage:${skill}` as const, rolled, kept }]
      return stepIn({ kind: 'addEffect', who: id, modifiers })
    }),
    lever('weapon', all, ({ id }, { weapon }) =>
      stepIn({ kind: 'weapon', who: id, weapon: tableWeapon(weapon) }),
    ),
    lever('wounds', all, ({ id }, { amount }) => stepIn({ kind: 'wound', who: id, amount })),
    lever('modifiers', all, ({ id }, { modifiers }) =>
      stepIn({ kind: 'addEffect', who: id, modifiers }),
    ),
    lever('another', all, ({ side, samurai, before }) => {
      const twin = { ...samurai, ...before, name: twinName(samurai.name) }
      return stepIn({ kind: 'add', combatant: combatantOf(NEWCOMER, side, twin) })
    }),
    lever('without', all, ({ id }) => stepIn({ kind: 'remove', who: id })),
  ].filter(({ kind }) => kinds.includes(kind))
}
