import { phrase, type Value } from '../phrase'
import type { Modifier, Scale, Target } from './modifier'

export interface NamedRoll {
  id: string
  label: Value
}

function nameOf(kind: string, id: string): Value {
  if (kind === 'skill' || kind === 'damage') return { skill: id }
  if (kind === 'school') return { school: id }
  if (kind === 'group') return phrase(`game.group.${id}`)
  return kind === 'trait' ? phrase(`game.trait.${id}`) : phrase(`game.ring.${id}`)
}

export function targetName(target: Target, namedRolls: readonly NamedRoll[]): Value {
  const [kind = '', id] = target.split(':')
  if (id === undefined) return phrase(`modifier.target.${kind}`)
  if (kind === 'roll') return namedRolls.find((roll) => roll.id === id)?.label ?? id
  return phrase(`modifier.of.${kind}`, { name: nameOf(kind, id) })
}

export function scaleName(scale: Scale): Value {
  const [kind = '', id] = scale.split(':')
  return id === undefined ? phrase('modifier.honorRank') : nameOf(kind, id)
}

/** "Attack: +1k0, +2 × Fire" */
export function modifierName(modifier: Modifier, namedRolls: readonly NamedRoll[]): Value {
  const { rolled = 0, kept = 0, flat = 0, freeRaises = 0, per, explodeOnNine, standIn } = modifier
  const amounts: Value[] = []
  if (rolled !== 0 || kept !== 0) amounts.push(diceChange(rolled, kept))
  if (flat !== 0) amounts.push({ signed: flat })
  if (freeRaises !== 0) amounts.push(phrase('modifier.freeRaises', { count: freeRaises }))

  const effects = amounts.map((amount) =>
    per ? phrase('modifier.per', { amount, scale: scaleName(per) }) : amount,
  )
  if (explodeOnNine) effects.push(phrase('modifier.effect.explodeOnNine'))
  if (standIn) effects.push(phrase('modifier.standIn', { skill: { skill: standIn } }))
  return phrase('modifier.line', { target: targetName(modifier.target, namedRolls), effects })
}

/** "+1k0", "−3k3" */
export function diceChange(rolled: number, kept: number): Value {
  const loses = rolled <= 0 && kept <= 0
  const pool = {
    rolled: loses ? Math.abs(rolled) : rolled,
    kept: loses ? Math.abs(kept) : kept,
    bonus: 0,
  }
  return phrase('modifier.dice', { sign: loses ? '−' : rolled < 0 ? '' : '+', pool: { pool } })
}
