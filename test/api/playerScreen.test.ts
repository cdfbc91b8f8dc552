import { expect, onTestFinished, test } from 'vitest'
import { connect } from '../../electron/api/connection'
import { openWithDuellists } from '../support/encounters'

/** A player's window: `ask` gives the reply's text as it crossed the wire. */
function playerLine(backend) {
  let hear
  const line = connect(backend, 'player', (text) => 'id' in JSON.parse(text) && hear(text))
  onTestFinished(() => line.close())
  return (method, input = {}) =>
    new Promise<string>((resolve) => {
      hear = resolve
      line.receive(JSON.stringify({ id: 1, method, input, force: false }))
    })
}

test('the players follow what the GM shows, never a draft, and cannot choose for themselves', async () => {
  const { api, backend, draft } = await openWithDuellists()
  const ask = playerLine(backend())
  const shown = async () => JSON.parse(await ask('player.screen')).result.encounter
  const id = await draft()
  await api.player.follow({ id })
  expect(await shown()).toBeNull()
  await api.encounters.start({ id })
  expect((await shown()).rolls).toMatchObject([{ who: 'Aiko', pool: { pool: { rolled: 5 } } }])
  await api.player.follow({ id: null })
  for (const method of ['player.follow', 'encounters.get', 'encounters.log'])
    expect(JSON.parse(await ask(method, { id })).failure.reasons[0].key).toBe('input.notForPlayers')
  expect(await shown()).toBeNull()
})

test.each(['duel', 'skirmish', 'effort', 'court'])(
  'nobody hidden, no NPC’s pool and no roll’s terms or TN cross the wire (%s)',
  async (kind) => {
    const { api, backend, aiko, goro } = await openWithDuellists()
    const ask = playerLine(backend())
    const { id } = await api.encounters.create({ kind, name: 'Shadow strikes' })
    await api.encounters.addCombatants({ id, side: 'a', characterIds: [aiko] })
    if (kind !== 'duel') await api.encounters.addCombatants({ id, side: 'b', characterIds: [goro] })
    await api.encounters.addCombatants({
      id,
      side: 'b',
      hidden: true,
      opponent: { name: 'Shadow' },
    })
    await api.encounters.start({ id })
    await api.player.follow({ id })

    for (let moves = 0, status = 'open'; moves < 40 && status === 'open'; moves++) {
      ;({ status } = await api.encounters.autoplay({ id, until: 'move' }))
      const wire = await ask('player.screen')
      expect(wire).toContain('Aiko')
      expect(wire).not.toMatch(/Shadow|"terms"|"tnTerms"|"chance"|"traits"/)
      const { rolls, ...rest } = JSON.parse(wire).result.encounter
      expect(rolls.filter(({ who }) => who !== 'Aiko')).toEqual([])
      // ES-6 has a static fighter declare their TN to the table.
      const lines = rest.lines.filter(({ text }) => text.key !== 'effort.told.static')
      expect(JSON.stringify([rolls, lines])).not.toContain('"tn"')
      expect(JSON.stringify(rest)).not.toContain('"pool"')
    }
    expect(JSON.stringify(await api.encounters.log({ id }))).toContain('Shadow')
  },
)
