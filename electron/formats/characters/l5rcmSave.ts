import { z } from 'zod'
import {
  decimal,
  keyed,
  list,
  MaybeDecimal,
  MaybeWhole,
  part,
  Text,
  whole,
  yesOrNo,
} from '../reading/json'
import { wordsOf } from '../spelling'

const Texts = list(Text)
const Coins = list(decimal())
const Perk = { perk: Text, rank: whole(1), tag: Text, extra: Text, rule: Text, cost: whole() }
/** Some versions store a choice that is not yet made as an object. */
const Words = list(Text.catch(''))

const Advance = part({
  ...Perk,
  ...{
    type: Text.transform((type) => wordsOf(type).join('_')),
    attrib: MaybeWhole,
    skill: Text,
    text: Text,
  },
  ...{ kata: Text, spell: Text, school: Text },
  // One id in a `kiho` entry, a list in a `rank` entry.
  kiho: z.preprocess((value) => (typeof value === 'string' ? [value] : value), Texts),
  ...{ skills: Texts, emphases: keyed(Texts), spells: Texts, outfit: Texts, money: Coins },
  ...{ merits: list(part(Perk)), flaws: list(part(Perk)), affinities: Words, deficiencies: Words },
})
export type Advance = z.infer<typeof Advance>
export type Perk = Pick<Advance, keyof typeof Perk>

const Step = part({
  ...{ attribs: list(whole()), void: whole() },
  ...{ honor: decimal(), glory: MaybeDecimal, status: MaybeDecimal },
  // The oldest saves have these here, and not with their school.
  ...{ affinity: Text.catch(''), deficiency: Text.catch('') },
})

const OldSchool = part({
  ...{ school_id: Text, school_rank: whole(1), skills: keyed(whole()), emph: keyed(Texts) },
  ...{ techs: Words, spells: Texts, outfit: Texts, tags: Words },
  ...{ affinity: Text.catch(''), deficiency: Text.catch(''), is_path: yesOrNo() },
})

const PERSONAL = {
  ...{ sex: Text, age: Text, height: Text, weight: Text, hair: Text, eyes: Text, father: Text },
  ...{ mother: Text, brothers: Text, sisters: Text, marsta: Text, spouse: Text, childr: Text },
}

/** Both layouts. The old one has `step_0` to `step_2` and `schools`. */
export const Save = z.object({
  ...{ name: Text, family: Text, clan: Text, advans: list(Advance) },
  ...{ starting_traits: list(whole(2)), starting_void: whole(2) },
  ...{ step_0: Step, step_1: Step, step_2: Step, schools: list(OldSchool) },
  ...{ honor: decimal(), glory: decimal(), status: decimal(), infamy: decimal(), taint: decimal() },
  ...{ exp_limit: whole(40), wounds: whole(), void_points: whole() },
  ...{ health_multiplier: whole(2), health_base_multiplier: whole(5) },
  insight_calculation: whole(1).catch(1),
  armor: part({ name: Text, tn: whole(), rd: whole() }),
  weapons: list(
    part({
      name: Text,
      skill_id: Text,
      dr: Text,
      strength: MaybeWhole,
      qty: whole(1),
      tags: Texts,
    }),
  ),
  modifiers: list(
    part({ type: Text, dtl: Text, value: list(whole()), reason: Text, active: yesOrNo() }),
  ),
  properties: part({ ...PERSONAL, money: Coins, equip: Texts }),
  extra_notes: Text,
})
export type Save = z.infer<typeof Save>
