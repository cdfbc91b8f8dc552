import { updateById } from '../encounter/combatant'
import { told, type EncounterEvent } from '../encounter/event'
import type { Rolled } from '../dice/dice'
import type { AskedRoll } from '../encounter/prompt'
import { phrase, type Phrase, type Value } from '../phrase'
import type { Leader, State, Unit } from './state'
import type { Task } from './tasks'

/** One move being worked out. Its state is replaced at each change, never altered. */
export interface Play {
  state: State
  events: EncounterEvent[]
  limits: Phrase[]
}

/** A roll that is asked, and what its result does. */
export interface Pending {
  roll: AskedRoll
  settle(play: Play, rolled: Rolled): void
}

export function change(play: Play, part: Partial<State>): void {
  play.state = { ...play.state, ...part }
}

export function changeUnit(play: Play, id: string, part: Partial<Unit>): void {
  change(play, { units: updateById(play.state.units, id, (unit) => ({ ...unit, ...part })) })
}

export function changeLeader(play: Play, id: string, part: Partial<Leader>): void {
  change(play, { leaders: updateById(play.state.leaders, id, (one) => ({ ...one, ...part })) })
}

/** Puts these before whatever else is left to settle. */
export function doNext(play: Play, ...tasks: Task[]): void {
  change(play, { tasks: [...tasks, ...play.state.tasks] })
}

type Someone = { name: Value; hidden: boolean }

/** A line of the story, in which the subject is `name` and the other is `other`. */
export function tell(
  play: Play,
  key: string,
  [subject, other]: [Someone, Someone?],
  values: Record<string, Value> = {},
): void {
  const text = phrase(`warfare.told.${key}`, {
    name: subject.name,
    ...(other && { other: other.name }),
    ...values,
  })
  play.events.push(other ? told(text, subject, other) : told(text, subject))
}
