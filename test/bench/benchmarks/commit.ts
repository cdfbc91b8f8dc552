import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { Backend } from '../../../electron/api/backend'
import { configure } from '../../../electron/db/connect'
import { STEPS_KEPT } from '../../../electron/db/history'
import { generate, scratchFolder, USUAL } from '../campaigns/generate'
import { interleave, median, timed, type Benchmark } from '../harness'

const COMMITS = 41

function typical(work: () => unknown) {
  return async () => {
    const costs = []
    while (costs.length < COMMITS) costs.push(await timed(work))
    return median(costs)
  }
}

const commit: Benchmark = async () => {
  const { home, path, characterId, bookId } = await generate(scratchFolder(), USUAL)
  const backend = new Backend({ home })
  await backend.call('app.open', { path })
  const logHours = () => backend.call('study.logHours', { characterId, bookId, hours: 0.25 })
  for (let step = 0; step < STEPS_KEPT; step++) await logHours()

  const bare = new Sqlite(join(home, 'bare.sqlite'))
  configure(bare)
  bare.exec('CREATE TABLE lines (id INTEGER PRIMARY KEY, amount INTEGER)')
  const insert = bare.prepare('INSERT INTO lines (amount) VALUES (1)')

  const found = await interleave({ ours: typical(logHours), bare: typical(() => insert.run()) })
  bare.close()
  await backend.close()
  const detail = `${found.median('ours').toFixed(2)} ms, against ${found.median('bare').toFixed(2)}`
  return { commitRatio: { value: found.ratio('ours', 'bare'), goal: { atMost: 2 }, detail } }
}

export default commit
