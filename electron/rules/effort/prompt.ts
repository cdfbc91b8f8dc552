import { voidPointsLeft } from '../character/samurai'
import type { Action, Prompt } from '../encounter/prompt'
import { phrase, type Phrase } from '../phrase'
import { mayFightOn } from './arrange'
import { askedOf, rollsDue } from './asked'
import { canAttack, canAttackWithVoid, targetsLeft } from './attack'
import { engagedWith } from './engagements'
import { effortsOf, fighterIn, named, standing } from './fighters'
import { intentName } from './intents'
import type { Move } from './moves'
import { optionsOf } from './options'
import { declarationOrder, mayDropEfforts } from './order'
import { endingOf, summaryOf } from './outcome'
import { initiativeOf, tnOf } from './pools'
import { stareLimits } from './stareDown'
import { Attitude, type Fighter, type State } from './state'

type Asking = Pick<Prompt<Move>, 'ask' | 'actor' | 'secret' | 'actions'>

function action(label: Phrase, move: Move): Action<Move> {
  return { label, move }
}

/** With more than two fighters there would be too many buttons: the board offers them by pair. */
function stareActions(state: State): Action<Move>[] {
  const fighters = standing(state)
  if (fighters.length > 2) return []
  return fighters.flatMap((fighter) =>
    engagedWith(state, fighter).flatMap((target) =>
      Attitude.options
        .filter((attitude) => stareLimits(state, fighter, target, attitude).length === 0)
        .map((attitude) =>
          action(phrase(`effort.action.${attitude}`, named(fighter, target)), {
            type: 'stareDown',
            who: fighter.id,
            target: target.id,
            attitude,
          }),
        ),
    ),
  )
}

function beforeStrikes(state: State, rolling: boolean): Asking {
  const statics = standing(state).filter(
    (one) => one.initiative === null && !initiativeOf(state, one),
  )
  const list = statics.map((one) =>
    phrase('effort.ask.staticTn', { ...named(one), tn: tnOf(one).total }),
  )
  // A static fighter has no roll to carry the option.
  const actions = statics.flatMap((one) =>
    one.efforts
      ? [
          action(phrase('effort.action.lessEffort', named(one)), {
            type: 'efforts',
            who: one.id,
            count: one.efforts - 1,
          }),
        ]
      : [],
  )
  if (!rolling)
    actions.unshift({
      label: phrase('effort.action.strikes'),
      move: { type: 'next' },
      primary: true,
    })
  return {
    ask: list.length > 0 ? phrase('effort.ask.statics', { list }) : phrase('effort.ask.initiative'),
    secret: statics.some(({ hidden }) => hidden),
    actions: state.phase === 'initiative' ? [...actions, ...stareActions(state)] : actions,
  }
}

function turnActions(state: State, fighter: Fighter, rolling: boolean): Action<Move>[] {
  const who = fighter.id
  const blocked = targetsLeft(state, fighter).filter((target) => !canAttack(state, fighter, target))
  const actions = blocked
    .filter((target) => canAttackWithVoid(state, fighter, target))
    .map((target) =>
      action(phrase('effort.action.voidAttack', { target: target.samurai.name }), {
        type: 'plan',
        who,
        target: target.id,
        plan: { voidPoint: true },
      }),
    )
  if (blocked.length > 0 && effortsOf(fighter) > 0 && mayDropEfforts(state, fighter)) {
    const count = fighter.effortsDropped + 1
    actions.push(action(phrase('effort.action.dropEffort'), { type: 'dropEfforts', who, count }))
  }
  if (state.blows.length > 0) return actions
  return [
    { label: phrase('effort.action.endTurn'), move: { type: 'next' }, primary: !rolling },
    ...actions,
  ]
}

function onTurn(state: State, fighter: Fighter, rolling: boolean): Asking {
  const declaring = state.underWay ? [] : declarationOrder(state)
  const values = { ...named(fighter), intent: intentName(fighter, fighter.intent) }
  const order = declaring.map(({ samurai }) => samurai.name)
  let ask = phrase('effort.ask.turn', values)
  if (order.length > 0) ask = phrase('effort.ask.intents', { ...named(fighter), order })
  if (state.blows.length > 0) ask = phrase('effort.ask.damage', named(fighter))
  return {
    ask,
    actor: fighter.samurai.name,
    secret: [fighter, ...declaring].some(({ hidden }) => hidden),
    actions: turnActions(state, fighter, rolling),
  }
}

function askingOf(state: State): Asking {
  const ending = endingOf(state)
  if (ending) return { ask: summaryOf(state, ending.winner), actions: [] }
  if (state.stare) {
    const [challenger, target] = [
      fighterIn(state, state.stare.challenger),
      fighterIn(state, state.stare.target),
    ]
    const ask = phrase('effort.ask.stareDown', named(challenger, target))
    return { ask, secret: challenger.hidden || target.hidden, actions: [] }
  }
  const [first] = rollsDue(state)
  return state.turn === null || first?.kind === 'initiative'
    ? beforeStrikes(state, first !== undefined)
    : onTurn(state, fighterIn(state, state.turn), first !== undefined)
}

export function prompt(state: State): Prompt<Move> {
  const asking = askingOf(state)
  // The board offers it for anyone; a button for each fallen bandit would be in the way.
  const fightingOn = state.fighters
    .filter((one) => one.player && mayFightOn(state, one) && voidPointsLeft(one.samurai) > 0)
    .map((one) =>
      action(phrase('effort.action.fightOn', named(one)), { type: 'fightOn', who: one.id }),
    )
  return {
    ...asking,
    stage: phrase('effort.round', { round: state.round }),
    rolls: rollsDue(state).map((due) => ({
      ...askedOf(state, due),
      options: optionsOf(state, due),
    })),
    actions: [...asking.actions, ...fightingOn],
  }
}
