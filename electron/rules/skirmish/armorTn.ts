import { breakdownOf, flatTerm, type Breakdown, type Term } from '../breakdown'
import { wornArmorTnTerms } from '../character/combat'
import { masteryName } from '../character/masteries'
import { usedSkill } from '../character/pipeline'
import { ranked } from '../character/rolls'
import { ringName, ringRank, traitName } from '../character/traits'
import { phrase } from '../phrase'
import { conditionName, has, stanceName } from './conditions'
import { restingArmorTn, standing } from './readiness'
import type { Fighter, State } from './state'

/** SK-2, SK-8 */
function stanceTerms({ stance, samurai, defenseRoll }: Fighter): Term[] {
  if (stance === 'fullAttack') return [{ source: stanceName(stance), flat: -10 }]
  if (stance !== 'defense' && stance !== 'fullDefense') return []
  const { skill, rank } = usedSkill(samurai, 'defense')
  const air = ringRank(samurai.traits, 'air')
  const mastery = flatTerm(masteryName(skill, 5), rank >= 5 ? 3 : 0)
  if (stance === 'fullDefense') {
    return [
      ...flatTerm(stanceName(stance), Math.max(0, Math.ceil((defenseRoll ?? 0) / 2))),
      ...mastery,
    ]
  }
  return [
    { source: ranked(ringName('air'), air), flat: air },
    ...flatTerm(ranked({ skill }, rank), rank),
    ...mastery,
  ]
}

/** SK-7: someone who cannot dodge has neither Reflexes nor a stance. */
function ownTerms(fighter: Fighter): Term[] {
  const { samurai } = fighter
  const hampered = (['stunned', 'grappled', 'blinded'] as const).find((id) => has(fighter, id))
  if (!hampered) return [...restingArmorTn(samurai).terms, ...stanceTerms(fighter)]
  const bare = [{ source: conditionName(hampered), flat: 5 }, ...wornArmorTnTerms(samurai)]
  if (hampered !== 'blinded') return bare
  const { reflexes } = samurai.traits
  return [
    ...bare,
    { source: ranked(traitName('reflexes'), reflexes), flat: reflexes },
    ...stanceTerms(fighter),
  ]
}

export function armorTnIn({ fighters }: State, fighter: Fighter, melee: boolean): Breakdown {
  const terms = ownTerms(fighter)
  if (melee && has(fighter, 'prone')) terms.push({ source: conditionName('prone'), flat: -10 })
  if (fighter.guarding !== null) terms.push({ source: phrase('skirmish.guarding'), flat: -5 })
  if (fighters.some((one) => one.guarding === fighter.id && !one.left && standing(one))) {
    terms.push({ source: phrase('skirmish.guarded'), flat: 10 })
  }
  if (fighter.thisRound.voidOnArmor) terms.push({ source: phrase('dice.voidPoint'), flat: 10 })
  return breakdownOf(terms)
}
