import { announced } from '../../electron/rules/dice/dice'
import { DEFAULT_HOUSE_RULES } from '../../electron/rules/houseRules'
import { Refusal } from '../../electron/rules/refusal'
import { resolver } from '../../electron/rules/warfare/warfareResolver'

/** A battle of units, played move by move, at its first decision. Army `a` has the initiative. */
export function battlefield(setup) {
  const field = {
    ...resolver.start(resolver.Setup.parse(setup), DEFAULT_HOUSE_RULES),
    unit: (id) => field.state.units.find((unit) => unit.id === id),
    seen: (id) => resolver.view(field.state).units.find((unit) => unit.id === id),
    asked: () => resolver.prompt(field.state).rolls[0],
    force(move) {
      const step = resolver.apply(field.state, resolver.Move.parse(move))
      return Object.assign(field, step)
    },
    play(move) {
      const step = resolver.apply(field.state, resolver.Move.parse(move))
      if (step.limits?.length) throw new Refusal(step.limits[0])
      return Object.assign(field, step)
    },
    roll: (total) => field.play({ type: 'roll', key: field.asked().key, rolled: announced(total) }),
    initiative() {
      while (field.state.phase === 'initiative')
        field.roll(field.asked().key === firstKey() ? 20 : 10)
      return field
    },
    /** Others pass until it is this unit's turn; then the order's test makes this total. */
    order(unit, order, total = 99) {
      while (resolver.view(field.state).ordering !== field.unit(unit).side)
        field.play({ type: 'pass' })
      return field.play({ type: 'order', unit, order }).roll(total)
    },
    /** Everyone passes, up to the standing orders. */
    passAll() {
      while (['heroes', 'orders'].includes(field.state.phase)) field.play({ type: 'pass' })
      return field
    },
  }
  const firstKey = () => `initiative.${field.state.turns[0].leader}`
  return field.initiative()
}
