import { flatTerm, type Term } from '../breakdown'
import { damageTerms, reductionAgainst, takesVoidOnDamage } from '../character/combat'
import { traitTerms } from '../character/rolls'
import { woundLevelName } from '../character/wounds'
import { chanceToLead, chanceToReach } from '../dice/odds'
import { contestTerms } from '../dice/roll'
import { findById, wounded } from '../encounter/combatant'
import { rollEvent, told } from '../encounter/event'
import type { Step } from '../encounter/resolver'
import { BARE_HANDS } from '../equipment/tables'
import { phrase } from '../phrase'
import { boosted, type Ask, type Boosted } from './ask'
import { wielded } from './attack'
import { conditionTerms, without } from './conditions'
import { levelOf, standing } from './readiness'
import { withFighter, withTurn, type Blow, type Fighter, type Pending, type State } from './state'

type Contest = Extract<Pending, { kind: 'contest' }>

function contestFor(blow: Blow): Contest | null {
  return blow.disarm || blow.knockdown
    ? { kind: 'contest', blow, attacker: null, defender: null }
    : null
}

/** SK-4, SK-5 */
export function damageAsk(state: State, fighter: Fighter, blow: Blow): Ask {
  const weapon = wielded(fighter)
  const target = findById(state.fighters, blow.target)
  const terms: Term[] = blow.disarm
    ? [{ source: phrase('skirmish.contest.disarm'), rolled: 2, kept: 1 }]
    : damageTerms(fighter.samurai, weapon)
  if (blow.increasedDamage > 0)
    terms.push({ source: phrase('skirmish.option.increasedDamage'), rolled: blow.increasedDamage })
  terms.push(...flatTerm(phrase('skirmish.feint'), blow.feint))
  const dice = boosted(state, fighter, 'damage', terms, { takesVoid: takesVoidOnDamage(weapon) })
  const asked = dice.asked(phrase('game.damage'), { against: target })

  const answer: Ask['answer'] = (rolled) => {
    const count = Math.max(
      0,
      rolled.total - reductionAgainst(target.samurai, fighter.samurai, weapon).total,
    )
    const after = wounded(target, count)
    const { samurai } = after
    const struck = withTurn(withFighter(dice.paid(), target.id, { samurai }), {
      pending: standing(after) ? contestFor(blow) : null,
    })
    const text = phrase('skirmish.wounded', {
      name: samurai.name,
      count,
      level: woundLevelName(levelOf(samurai)),
    })
    return {
      state: { ...struck, lastHit: count > 0 ? { who: target.id, wounds: count } : null },
      events: [rollEvent(asked, rolled), told(text, target)],
    }
  }
  return { asked, limits: dice.limits, answer }
}

/** A blow that both disarms and knocks down has a contest for each, the disarming first. */
function decided(state: State, fighter: Fighter, blow: Blow, won: boolean): Step<State> {
  const target = findById(state.fighters, blow.target)
  const { name } = target.samurai
  const next = withTurn(state, {
    pending: blow.disarm ? contestFor({ ...blow, disarm: false }) : null,
  })
  const weapon = wielded(target)
  if (!won || (blow.disarm && weapon.key === BARE_HANDS.key)) {
    return { state: next, events: [told(phrase('skirmish.holds', { name }), fighter, target)] }
  }
  const change: Partial<Fighter> = blow.disarm
    ? { dropped: [...target.dropped, weapon.key], wielding: BARE_HANDS.key }
    : { conditions: [...without(target, 'prone'), { id: 'prone', rounds: null }] }
  const text = blow.disarm
    ? phrase('skirmish.disarmed', { name, weapon: weapon.name })
    : phrase('skirmish.knockedDown', { name })
  return { state: withFighter(next, target.id, change), events: [told(text, target)] }
}

/** SK-4: the attacker must win; a tie changes nothing. */
export function contestAsks(state: State, fighter: Fighter, contest: Contest): Ask[] {
  const target = findById(state.fighters, contest.blow.target)
  const strength = (one: Fighter): Boosted =>
    boosted(
      state,
      one,
      `${one.id}.strength`,
      contestTerms([...traitTerms(one.samurai, 'strength'), ...conditionTerms(one)]),
      { centerByDefault: false },
    )
  const dice = { attacker: strength(fighter), defender: strength(target) }
  const label = phrase(
    contest.blow.disarm ? 'skirmish.contest.disarm' : 'skirmish.contest.knockdown',
  )

  return (['attacker', 'defender'] as const)
    .filter((role) => contest[role] === null)
    .map((role) => {
      const [other, lead] =
        role === 'attacker' ? (['defender', 1] as const) : (['attacker', 0] as const)
      const { roll, limits } = dice[role]
      const toBeat = contest[other]
      const chance = (): number =>
        toBeat === null
          ? chanceToLead(roll, dice[other].roll, lead)
          : chanceToReach(roll, toBeat + lead)
      const asked = {
        ...dice[role].asked(label, { against: role === 'attacker' ? target : fighter }),
        chance,
      }
      const answer: Ask['answer'] = (rolled) => {
        const pending = { ...contest, [role]: rolled.total }
        const paid = { ...dice[role].paid(), lastHit: state.lastHit }
        const step =
          pending.attacker === null || pending.defender === null
            ? { state: withTurn(paid, { pending }), events: [] }
            : decided(paid, fighter, contest.blow, pending.attacker > pending.defender)
        return { state: step.state, events: [rollEvent(asked, rolled), ...step.events] }
      }
      return { asked, limits, answer }
    })
}
