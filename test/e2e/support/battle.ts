import { announced } from '../../../electron/rules/dice/dice'

export const unit = (name, side, x?, y?) => ({
  id: name,
  name,
  side,
  at: x === undefined ? null : { x, y },
})

/** Shows a battle of units in which the first army is to give an order. */
export async function beginBattle(app, setup) {
  const { encounters } = app.api
  const { id } = await encounters.create({ kind: 'warfare', name: 'Hara', setup })
  await encounters.start({ id })
  for (const total of [12, 3]) await rollInBattle(app, id, total)
  await app.goto(`/encounters/${id}`)
  return id
}

export async function rollInBattle(app, id, total) {
  const [{ key }] = (await app.api.encounters.get({ id })).prompt.rolls
  await app.api.encounters.move({ id, move: { type: 'roll', key, rolled: announced(total) } })
}
