import type { Dice } from '../dice/dice'
import { findById } from '../encounter/combatant'
import { plainMove, rollMove } from '../encounter/moves'
import { clashOf } from './exchange'
import { interruptions, promptOf } from './prompt'
import { activeOf, stageOf, type Move, type State } from './state'

/** The first interruption that is open to a player's character, or to an NPC. */
function interruptionBy(state: State, player: boolean): Move | undefined {
  return interruptions(state)
    .map(({ move }) => move)
    .find((move) => 'who' in move && findById(state.fighters, move.who).player === player)
}

/** True when the choice that is awaited is an NPC's, or one of the rolls is. */
export function awaitsNpc(state: State): boolean {
  switch (stageOf(state)) {
    case 'over':
      return false
    case 'initiative':
    case 'dice':
      return promptOf(state).rolls.some(({ player }) => !player)
    case 'turn':
    case 'contest':
      return !activeOf(state).player
    // A defender who retreats settles a tie, whatever the attacker would do.
    case 'defence':
    case 'tie':
      return !clashOf(state).defender.player
  }
}

export function npcMove(state: State, dice: Dice, first: boolean): Move | undefined {
  if (!awaitsNpc(state)) return undefined
  const prompt = promptOf(state)
  const roll = prompt.rolls.find(({ player }) => !player)
  if (roll) return rollMove(roll, dice)
  // US-6: the attack is declared, and its dice would end a player's chance to interrupt it.
  if (!first && stageOf(state) === 'defence' && interruptionBy(state, true)) return undefined
  return interruptionBy(state, false) ?? plainMove(prompt, dice)
}
