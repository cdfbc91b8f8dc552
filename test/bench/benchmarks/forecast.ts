import { join } from 'node:path'
import { createCampaign } from '../../../electron/api/app/create'
import { Backend } from '../../../electron/api/backend'
import { clientOf } from '../campaigns/client'
import { scratchFolder } from '../campaigns/generate'
import { draftBattle } from '../forecast/battle'
import { startControl } from '../forecast/control'
import { bundled, interleave, timed, type Benchmark } from '../harness'
import { peerRollCost } from '../rolls/costs'

const BATTLES = 50_000

const forecast: Benchmark = async () => {
  const home = scratchFolder()
  const path = join(home, 'battle.gunbai')
  const backend = new Backend({ home, workerPath: bundled('worker') })
  await createCampaign(backend.session, { path })
  backend.session.open(path)
  const api = clientOf(backend)
  const id = await draftBattle(api)
  const control = startControl()

  const results = new Set<string>()
  let prompts = 0
  const on = (threads: number) => () =>
    timed(async () => {
      const result = await api.forecasts.run({ id, count: BATTLES, threads })
      prompts = result.moves
      results.add(JSON.stringify(result))
    })
  const { median, ratio } = await interleave({
    peer: () => peerRollCost(100_000) * 1e6,
    one: on(1),
    two: on(2),
    controlOne: () => timed(() => control.run(1)),
    controlTwo: () => timed(() => control.run(2)),
  })
  await Promise.all([backend.close(), control.close()])
  if (results.size > 1) throw new Error('The forecast depends on the threads that played it')

  const rate = Math.round((1000 * prompts) / median('one')).toLocaleString('en')
  const ms = (name: 'one' | 'two') => median(name).toFixed(0)
  return {
    forecastRatio: {
      value: (ratio('peer', 'one') * prompts) / 1e6,
      goal: { atLeast: 5 },
      detail: `${rate} prompts a second, ${(prompts / BATTLES).toFixed(0)} a battle`,
    },
    threadsRatio: {
      value: ratio('one', 'two'),
      goal: { atLeast: 1.6 },
      detail: `${ms('two')} ms, against ${ms('one')}; control ${ratio('controlOne', 'controlTwo').toFixed(2)}`,
    },
  }
}

export default forecast
