import type { Action, Prompt } from '../encounter/prompt'
import { phrase } from '../phrase'
import { exchangeRolls } from './blows'
import { canBeInterrupted, focusLimits } from './deeds'
import { clashOf, defenceLimits, fallsOnRetreat, handsOf, namesOf, type Clash } from './exchange'
import { fights, type Fighter } from './fighter'
import { weightOf } from './hand'
import { initiativeRolls } from './initiative'
import { roundName, summaryOf, wonUnseen } from './order'
import {
  activeOf,
  DEFENCES,
  enemiesOf,
  stageOf,
  type Defence,
  type Move,
  type State,
} from './state'

type Asking = Omit<Prompt<Move>, 'stage'>

/** The enemy nearest to falling. */
function likelyTarget(enemies: Fighter[]): Fighter | undefined {
  const spare = ({ hits, hitsToFall }: Fighter): number => hitsToFall - hits
  return enemies.toSorted((a, b) => Number(a.hidden) - Number(b.hidden) || spare(a) - spare(b))[0]
}

/** Counter when not outmatched, and otherwise take the better of parry and dodge. */
function likelyDefence(clash: Clash): Defence {
  const allowed = (defence: Defence): boolean => defenceLimits(clash, defence).length === 0
  const { attack, against } = handsOf(clash, 'counter')
  if (allowed('counter') && weightOf(against) >= weightOf(attack)) return 'counter'
  return allowed('parry') && weightOf(against) > weightOf(clash.defender.dodge) ? 'parry' : 'dodge'
}

/** Each focused enemy of the active fighter may strike them first. */
export function interruptions(state: State): Action<Move>[] {
  if (!canBeInterrupted(state)) return []
  const { id: target, faction } = activeOf(state)
  return state.fighters
    .filter((one) => one.focused && one.faction !== faction && fights(one))
    .filter((one) => focusLimits(one).length === 0)
    .map(({ id: who, name }) => ({
      label: phrase('usagi.do.interrupt', { name }),
      move: { type: 'interrupt', who, target },
    }))
}

function onTurn(state: State): Asking {
  const active = activeOf(state)
  const { name, prone, hidden } = active
  const enemies = enemiesOf(state, active)
  const likely = likelyTarget(enemies)
  const attacks = enemies.map((enemy): Action<Move> => ({
    label: phrase('usagi.do.attack', { name: enemy.name }),
    move: { type: 'attack', target: enemy.id },
    primary: !prone && enemy === likely,
  }))
  const rise: Action<Move> = {
    label: phrase('usagi.do.standUp'),
    move: { type: 'standUp' },
    primary: true,
  }
  const wait: Action<Move> = { label: phrase('usagi.do.focus'), move: { type: 'focus' } }
  return {
    ask: phrase('usagi.ask.turn', { name }),
    actor: name,
    secret: hidden,
    rolls: [],
    actions: [...(prone ? [rise] : []), wait, ...attacks, ...interruptions(state)],
  }
}

function onContest(state: State): Asking {
  const { name, hidden } = activeOf(state)
  const { attacker } = clashOf(state)
  return {
    ask: phrase('usagi.ask.contest', { name, other: attacker.name }),
    actor: name,
    secret: hidden || attacker.hidden,
    rolls: [],
    actions: [true, false].map((goFirst) => ({
      label: phrase(`usagi.do.${goFirst ? 'goFirst' : 'keepFocus'}`),
      move: { type: 'contest', goFirst },
      primary: goFirst,
    })),
  }
}

function defences(clash: Clash): Action<Move>[] {
  const likely = likelyDefence(clash)
  return DEFENCES.filter((defence) => defenceLimits(clash, defence).length === 0).map(
    (defence) => ({
      label: phrase(`usagi.do.${defence}`),
      move: { type: 'defend', defence },
      primary: defence === likely,
    }),
  )
}

function retreats(state: State, clash: Clash): Action<Move>[] {
  const counters = clash.exchange.defence === 'counter'
  const back = (side: 'attacker' | 'defender'): Action<Move> => ({
    label: phrase(`usagi.do.${fallsOnRetreat(state, clash[side]) ? 'retreatAndFall' : 'retreat'}`, {
      name: clash[side].name,
    }),
    move: { type: 'tie', retreats: side },
    primary: side === 'defender',
  })
  const hold: Action<Move> = {
    label: phrase(`usagi.do.${counters ? 'bothHit' : 'takeHit'}`),
    move: { type: 'tie', retreats: 'nobody' },
  }
  return [back('defender'), ...(counters ? [back('attacker')] : []), hold]
}

function onExchange(state: State, stage: 'defence' | 'dice' | 'tie'): Asking {
  const clash = clashOf(state)
  const { attacker, defender } = clash
  const choices =
    stage === 'defence' ? defences(clash) : stage === 'tie' ? retreats(state, clash) : []
  return {
    ask: phrase(`usagi.ask.${stage}`, namesOf(clash)),
    actor: stage === 'dice' ? attacker.name : defender.name,
    secret: attacker.hidden || defender.hidden,
    rolls: stage === 'dice' ? exchangeRolls(state) : [],
    actions: [...choices, ...interruptions(state)],
  }
}

function asking(state: State): Asking {
  const stage = stageOf(state)
  switch (stage) {
    case 'over':
      return { ask: summaryOf(state), secret: wonUnseen(state), rolls: [], actions: [] }
    case 'initiative':
      return { ask: phrase('usagi.ask.initiative'), rolls: initiativeRolls(state), actions: [] }
    case 'turn':
      return onTurn(state)
    case 'contest':
      return onContest(state)
    case 'defence':
    case 'dice':
    case 'tie':
      return onExchange(state, stage)
  }
}

export function promptOf(state: State): Prompt<Move> {
  return { stage: roundName(state), ...asking(state) }
}
