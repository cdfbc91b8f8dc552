import { z } from 'zod'
import { loadCharacter, loadSamurai } from '../../db/samurai'
import { samuraiOf, TypedValues, type Samurai } from '../../rules/character/samurai'
import { NO_STANDING, POINTS_IN_RANK } from '../../rules/character/standing'
import { SkillRank, TraitRank, Traits, TRAITS } from '../../rules/character/traits'
import { WOUND_LEVELS } from '../../rules/character/wounds'
import { parsePool, type Pool } from '../../rules/dice/pool'
import { combatantOf, freeId, type Combatant, type Side } from '../../rules/encounter/combatant'
import { tableGear, tableWeapon } from '../../rules/equipment/tables'
import type { HouseRules } from '../../rules/houseRules'
import { phrase } from '../../rules/phrase'
import type { Reading, Writing } from '../frame/context'
import { Line, Name } from '../frame/inputs'
import { combatantsOf, loadEncounter, type Encounter } from './stored'

/** Someone made on the spot: two ranks and a weapon, and whatever the GM would rather type. */
export const Opponent = TypedValues.pick({
  insightRank: true,
  armorTn: true,
  reduction: true,
}).extend({
  name: Name,
  traits: TraitRank.default(2),
  skills: SkillRank.default(2),
  /** In ranks. Beating someone of lower Status at court brings no Glory (CO-7). */
  status: z.int().min(0).max(10).default(0),
  weapon: Line.default('katana'),
  armor: Line.nullable().default(null),
  /** The most that they can take and live. */
  wounds: z.int().min(WOUND_LEVELS.length).max(100_000).optional(),
  initiative: Line.optional(),
  attack: Line.optional(),
  damage: Line.optional(),
})

/** Besides the weapon's: those that encounters roll. */
const SKILLS_OF_AN_OPPONENT = [
  ...['iaijutsu', 'combat', 'defense', 'athletics', 'battle'],
  ...['courtier', 'etiquette', 'sincerity'],
]

export function samuraiOfOpponent(opponent: z.infer<typeof Opponent>, house: HouseRules): Samurai {
  const { name, wounds, armor, insightRank, armorTn, reduction } = opponent
  const weapon = tableWeapon(opponent.weapon)
  const skills = opponent.skills > 0 ? [weapon.weapon.skill, ...SKILLS_OF_AN_OPPONENT] : []
  const pool = (text?: string): Pool | undefined => (text ? parsePool(text) : undefined)
  return samuraiOf({
    name,
    house,
    traits: Traits.parse(Object.fromEntries(TRAITS.map((trait) => [trait, opponent.traits]))),
    skills: Object.fromEntries(skills.map((skill) => [skill, opponent.skills])),
    standing: { ...NO_STANDING, status: opponent.status * POINTS_IN_RANK },
    gear: armor === null ? [weapon] : [weapon, tableGear(armor)],
    typed: {
      insightRank,
      armorTn,
      reduction,
      initiative: pool(opponent.initiative),
      attack: pool(opponent.attack),
      damage: pool(opponent.damage),
      woundLimits:
        wounds === undefined
          ? undefined
          : WOUND_LEVELS.map((_, level, all) => Math.round((wounds * (level + 1)) / all.length)),
    },
  })
}

async function outerCombatants({ db }: Reading, { row }: Encounter): Promise<readonly Combatant[]> {
  return row.parentId === null ? [] : combatantsOf(await loadEncounter(db, row.parentId))
}

/** Someone who takes part in the outer encounter enters as they stand there, not as on their sheet. */
export async function fromSheet(
  writing: Writing,
  encounter: Encounter,
  characterId: number,
  side: Side,
): Promise<Combatant> {
  const { kind, fate, name } = await loadCharacter(writing.db, characterId)
  if (fate === 'dead') writing.limit(phrase('encounter.isDead', { name }))
  const around = await outerCombatants(writing, encounter)
  const outer = around.find((one) => one.characterId === characterId)
  const id = outer?.id ?? freeId(`c${characterId}`, [...around, ...combatantsOf(encounter)])
  const samurai = outer?.samurai ?? (await loadSamurai(writing, characterId))
  const more = { characterId, player: kind === 'pc', hidden: outer?.hidden ?? false }
  return combatantOf(id, side, samurai, more)
}

/** People with no sheet of their own, numbered after their namesakes: Bandit 1, Bandit 2. */
export async function copiesOf(
  { db }: Writing,
  encounter: Encounter,
  samurai: Samurai,
  { count, side }: { count: number; side: Side },
): Promise<Combatant[]> {
  const { id } = encounter.row
  const { entrants } = await db
    .updateTable('encounters')
    .set((row) => ({ entrants: row('entrants', '+', count) }))
    .where('id', '=', id)
    .returning('entrants')
    .executeTakeFirstOrThrow()
  const numbers = combatantsOf(encounter).map(({ samurai: { name } }) => {
    if (name === samurai.name) return 1
    const number = name.startsWith(`${samurai.name} `) ? name.slice(samurai.name.length + 1) : ''
    return /^\d{1,6}$/.test(number) ? Number(number) : 0
  })
  const last = Math.max(0, ...numbers)
  return Array.from({ length: count }, (_, index) => {
    const name = last + count === 1 ? samurai.name : `${samurai.name} ${last + index + 1}`
    return combatantOf(`n${id}-${entrants - count + index + 1}`, side, { ...samurai, name })
  })
}

/** A draft's combatants as their sheets stand now. One whose sheet is gone stays, without it. */
export async function refreshed(reading: Reading, draft: Encounter): Promise<Combatant[]> {
  const outer = await outerCombatants(reading, draft)
  const fresh = async (combatant: Combatant): Promise<Combatant> => {
    const { id, side, characterId, hidden, samurai } = combatant
    if (outer.some((one) => one.id === id)) return combatant
    if (characterId === null) {
      const house = { ...reading.house, woundMultiplier: samurai.house.woundMultiplier }
      return { ...combatant, samurai: { ...samurai, house } }
    }
    const sheet = await reading.db
      .selectFrom('characters')
      .select('kind')
      .where('id', '=', characterId)
      .executeTakeFirst()
    if (!sheet) return { ...combatant, characterId: null }
    const more = { characterId, hidden, player: sheet.kind === 'pc' }
    return combatantOf(id, side, await loadSamurai(reading, characterId), more)
  }
  const all: Combatant[] = []
  for (const combatant of combatantsOf(draft)) all.push(await fresh(combatant))
  return all
}
