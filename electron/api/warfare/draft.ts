import type { Db } from '../../db/schema'
import { SIDES } from '../../rules/encounter/combatant'
import { refuse } from '../../rules/refusal'
import type { Setup, SetupUnit } from '../../rules/warfare/setup'
import { resolver } from '../../rules/warfare/warfareResolver'
import { findUnit, loadOwnTypes } from '../armies/roster'
import { loadEncounterOf } from '../encounters/stored'

export async function loadSetup(db: Db, id: number): Promise<Setup> {
  const { setup, state, title } = await loadEncounterOf(db, id, resolver)
  return state === undefined ? setup : refuse('encounter.started', { name: title })
}

/** A unit that has left its roster fights on without it; one with no troops left stays at home. */
async function asOnRoster(db: Db, unit: SetupUnit): Promise<SetupUnit[]> {
  const listed = unit.unitId === null ? undefined : await findUnit(db, unit.unitId)
  if (!listed) return [{ ...unit, unitId: null }]
  const { name, values, headCount: men } = listed
  return men > 0 ? [{ ...unit, name, values, men }] : []
}

/** Without the postings of those who have left, or to a unit that is not on their side. */
function postingsOf({ postings, combatants, named }: Setup, units: SetupUnit[]): Setup['postings'] {
  return Object.fromEntries(
    [...combatants, ...named].map(({ id, side }) => {
      const { attachedTo, ...posting } = postings[id] ?? {}
      const holds = units.some((unit) => unit.id === attachedTo && unit.side === side)
      return [id, holds ? { ...posting, attachedTo } : posting]
    }),
  )
}

/** The set-up as the rosters and the campaign's types of unit stand now. */
export async function upToDate(db: Db, setup: Setup): Promise<Setup> {
  const units: SetupUnit[] = []
  for (const unit of setup.units) units.push(...(await asOnRoster(db, unit)))
  const current = await loadOwnTypes(db)
  const ownTypes = [
    ...current,
    ...setup.ownTypes.filter(
      ({ id }) =>
        !current.some((type) => type.id === id) && units.some(({ values }) => values.type === id),
    ),
  ]
  const armies = { ...setup.armies }
  for (const side of SIDES) {
    const army = db.selectFrom('armies').select('id').where('id', '=', armies[side].armyId)
    if (!(await army.executeTakeFirst())) armies[side] = { ...armies[side], armyId: null }
  }
  return { ...setup, armies, units, ownTypes, postings: postingsOf(setup, units) }
}
