import { rankCost } from '../../rules/character/costs'
import { HIGHEST_RANK, traitName } from '../../rules/character/traits'
import { WOUND_LEVELS } from '../../rules/character/wounds'
import { COINS } from '../../rules/money/coins'
import { phrase } from '../../rules/phrase'
import { refuse } from '../../rules/refusal'
import { textOfHtml } from '../reading/html'
import { shaped } from '../reading/json'
import { Draft, type Surroundings } from './draft'
import { Actor, type Effect, type Item } from './foundryActor'
import { addItems, TRAIT_KEYS } from './foundryItems'

function transferred(items: Item[]): Effect[] {
  return items.flatMap(({ effects }) => effects.filter(({ transfer }) => transfer))
}

function pathOf(key: string): string {
  return key === 'void' ? 'system.rings.void.rank' : `system.traits.${key}`
}

/** Foundry's modes, in the order in which it applies them: multiply, add, lower, raise, override. */
function affected(stored: number, path: string, effects: Effect[]): number {
  const changes = effects.flatMap((effect) => (effect.disabled ? [] : effect.changes))
  return changes
    .filter(({ key }) => key === path)
    .toSorted((a, b) => a.mode - b.mode)
    .reduce((rank, { mode, value }) => {
      const amount = Number(value)
      if (!Number.isInteger(amount)) refuse('imports.badValue', { path: `effects: ${path}` })
      const byMode = [
        rank,
        rank * amount,
        rank + amount,
        Math.min(rank, amount),
        Math.max(rank, amount),
        amount,
      ]
      return byMode[mode] ?? rank
    }, stored)
}

function addTraits(draft: Draft, { system, items, effects, flags }: Actor): void {
  const all = [...effects, ...transferred(items)]
  const inborn = transferred(items.filter(({ type }) => type === 'family' || type === 'school'))
  for (const [key, trait] of TRAIT_KEYS) {
    const stored = trait === 'void' ? system.rings.void.rank : system.traits[key]
    if (stored === undefined) draft.warn('traitMissing', { trait: traitName(trait) })
    const rank = draft.within(
      traitName(trait),
      affected(stored ?? 2, pathOf(key), all),
      1,
      HIGHEST_RANK,
    )
    const free = affected(2, pathOf(key), inborn) + (flags.l5r4.xpFreeTraitBase[key] ?? 0)
    draft.giveTrait(trait, draft.kind === 'npc' ? rank : Math.min(rank, free))
    for (let next = draft.traits[trait] + 1; next <= rank; next++) {
      const price = rankCost(trait === 'void' ? 'void' : 'trait', next)
      draft.buyRank('trait', trait, Math.max(0, price + (flags.l5r4.traitDiscounts[key] ?? 0)))
    }
  }
  const paths = [...TRAIT_KEYS.keys()].map(pathOf)
  for (const { name, disabled, changes } of all)
    if (!disabled && changes.some(({ key }) => !paths.includes(key)))
      draft.warn('modifierLeftOut', { name })
}

function poolOf({ roll, keep }: { roll: number; keep: number }): string | undefined {
  return roll > 0 && keep > 0 ? `${roll}k${keep}` : undefined
}

/** The wound levels that were typed for a creature, and are in use. */
function typedLevels({ system }: Actor): Map<string, { value: number; penalty: number }> {
  const { woundMode, manualWoundLevels, wound_lvl: older } = system
  const manual = Object.entries(manualWoundLevels).filter(([, { active }]) => active)
  const levels = woundMode === 'manual' ? manual : woundMode ? [] : Object.entries(older)
  return new Map(levels.filter(([, { value }]) => value > 0))
}

/** A level that is not in use holds no wound. */
function woundLimitsOf(actor: Actor): number[] | undefined {
  const { wounds } = actor.system
  const typed = typedLevels(actor)
  let last = 0
  const manual = WOUND_LEVELS.map((level) => (last = Math.max(last, typed.get(level)?.value ?? 0)))
  if (last > 0) return [...manual.slice(0, -1), Math.max(last, wounds.max)]
  // The proportions of CH-6: 5, then 2 for each later level.
  const scaled = WOUND_LEVELS.map((_, level) => Math.round((wounds.max * (5 + 2 * level)) / 19))
  return wounds.max > 0 ? scaled : undefined
}

function addCreatureValues(draft: Draft, actor: Actor): void {
  const { initiative, attack1, attack2, damage1, damage2, armor, fear } = actor.system
  draft.typed = {
    ...{ initiative: poolOf(initiative), attack: poolOf(attack1), damage: poolOf(damage1) },
    ...{
      armorTn: armor.armorTn || undefined,
      reduction: armor.reduction,
      woundLimits: woundLimitsOf(actor),
    },
  }
  const levels = [...typedLevels(actor).values()].map(
    ({ value, penalty }) => `${value} (+${Math.abs(penalty)})`,
  )
  draft.note(phrase('imports.note.woundLevels'), levels.join(', '))
  if (levels.length > 0) draft.warn('ownPenalties')
  // A beast has no Void. The sheet's least is 1, and that point is not in hand.
  if (actor.system.rings.void.rank === 0) draft.voidPoints ??= 0
  const second = [poolOf(attack2), poolOf(damage2)].filter(Boolean).join(' / ')
  draft.note(phrase('imports.note.secondAttack'), second)
  draft.note(phrase('imports.note.fear'), fear.rank > 0 ? String(fear.rank) : '')
}

/** An export holds values from before effects, and no XP spent: both are worked out. */
export function readFoundry(json: unknown, around: Surroundings): Draft {
  const actor = shaped(Actor, json)
  const { system, items } = actor
  const flags = actor.flags.l5r4
  const draft = new Draft(actor.name, around)
  draft.kind = actor.type
  const named = (type: string): string | undefined => items.find((item) => item.type === type)?.name
  draft.belongTo(
    named('clan') ?? system.clan,
    named('family') ?? flags.familyName,
    named('school') ?? system.school,
  )
  addTraits(draft, actor)
  addItems(draft, items)

  const { honor, glory, status, shadowTaint: taint, wealth, initiative } = system
  for (const kind of ['honor', 'glory', 'status', 'taint'] as const) {
    const { rank, points } = { honor, glory, status, taint }[kind]
    draft.setStanding(kind, rank + points / 10)
  }
  draft.xpAwarded = flags.xpManual.reduce((sum, { delta }) => sum + delta, flags.xpBase)
  draft.zeni = Math.round(wealth.koku * COINS.koku + wealth.bu * COINS.bu + wealth.zeni)
  draft.wounds = system.suffered
  draft.voidPoints = system.rings.void.value
  draft.woundMultiplier = draft.within(
    phrase('imports.note.woundMultiplier'),
    system.woundsMultiplier,
    2,
    5,
  )
  draft.addModifiers(phrase('imports.note.modifier'), [
    { target: 'woundsPerLevel', flat: system.woundsMod },
    { target: 'woundPenalty', flat: system.woundsPenaltyMod },
    { target: 'armorTn', flat: system.armorTn.mod },
    {
      target: 'initiative',
      rolled: initiative.rollMod,
      kept: initiative.keepMod,
      flat: initiative.totalMod,
    },
  ])
  if (actor.type === 'npc') addCreatureValues(draft, actor)
  draft.notes.push(textOfHtml(system.notes))
  return draft
}
