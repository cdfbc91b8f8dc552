import { z } from 'zod'
import {
  decimal,
  isRecord,
  keyed,
  list,
  MaybeWhole,
  part,
  Text,
  whole,
  yesOrNo,
} from '../reading/json'
import { squash } from '../spelling'

const OLD_KEYS = {
  armor_tn: 'armorTn',
  shadow_taint: 'shadowTaint',
  roll_mod: 'rollMod',
  insight_bonus: 'insightBonus',
  equiped: 'equipped',
  keep_mod: 'keepMod',
  total_mod: 'totalMod',
  roll_bonus: 'rollBonus',
  keep_bonus: 'keepBonus',
  total_bonus: 'totalBonus',
}

/** Where an older key stands beside its new name, the new one wins. */
function renamed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(renamed)
  if (!isRecord(value)) return value
  const older = Object.entries(OLD_KEYS).flatMap(([old, now]) =>
    old in value ? [[now, value[old]] as const] : [],
  )
  return Object.fromEntries(
    [...older, ...Object.entries(value)].map(([key, one]) => [key, renamed(one)]),
  )
}

const Effect = part({
  ...{ name: Text, disabled: yesOrNo(), transfer: yesOrNo() },
  changes: list(part({ key: Text, mode: whole(2), value: Text.catch('') })),
})
export type Effect = z.infer<typeof Effect>

const Item = part({
  ...{ name: Text, type: Text.transform(squash), effects: list(Effect) },
  system: part({
    ...{ description: Text, specialRules: Text, type: Text, trait: Text, emphasis: Text },
    ...{
      rank: whole(),
      school: yesOrNo().catch(false),
      freeRanks: MaybeWhole,
      freeEmphasis: whole(),
    },
    ...{ rollBonus: whole(), keepBonus: whole(), totalBonus: whole(), insightBonus: whole() },
    ...{ damageRoll: MaybeWhole, damageKeep: MaybeWhole, size: Text, explodesOn: whole(10) },
    ...{ associatedSkill: Text, isBow: yesOrNo(), str: MaybeWhole, arrow: Text },
    ...{ bonus: whole(), reduction: whole(), equipped: yesOrNo() },
    ...{ cost: whole(), ring: Text, mastery: whole() },
  }),
})
export type Item = z.infer<typeof Item>

const Standing = part({ rank: decimal(), points: decimal() })
const Level = { value: whole(), penalty: whole() }
const Pool = { roll: whole(), keep: whole() }

const Shape = z.object({
  name: Text,
  type: z.enum(['pc', 'npc']),
  items: list(Item),
  effects: list(Effect),
  system: part({
    traits: keyed(z.preprocess((value) => (isRecord(value) ? value.rank : value), MaybeWhole)),
    rings: part({ void: part({ rank: whole(2), value: MaybeWhole }) }),
    ...{ clan: Text, school: Text, notes: Text, suffered: whole() },
    ...{ honor: Standing, glory: Standing, status: Standing, shadowTaint: Standing },
    ...{ woundsMultiplier: whole(2), woundsMod: whole(), woundsPenaltyMod: whole() },
    wealth: part({ koku: decimal(), bu: decimal(), zeni: decimal() }),
    initiative: part({ ...Pool, rollMod: whole(), keepMod: whole(), totalMod: whole() }),
    armorTn: part({ mod: whole() }).catch({ mod: 0 }),
    ...{ attack1: part(Pool), attack2: part(Pool), damage1: part(Pool), damage2: part(Pool) },
    armor: part({ armorTn: MaybeWhole, reduction: MaybeWhole }),
    ...{ fear: part({ rank: whole() }), wounds: part({ max: whole() }), woundMode: Text },
    manualWoundLevels: keyed(part({ ...Level, active: yesOrNo() })),
    // An older creature has its levels typed here, those not in use at 0.
    wound_lvl: keyed(part(Level)),
  }),
  flags: part({
    l5r4: part({
      ...{ familyName: Text, xpBase: whole(40), xpManual: list(part({ delta: whole() })) },
      ...{ traitDiscounts: keyed(whole()), xpFreeTraitBase: keyed(whole()) },
    }),
  }),
})

export const Actor = z.preprocess(renamed, Shape)
export type Actor = z.infer<typeof Actor>
