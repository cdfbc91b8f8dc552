import { once } from 'node:events'
import { copyFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { recordedTables } from '../../electron/db/journal'
import { serveBuilt } from '../../scripts/serve-built.js'
import { dial } from '../e2e/support/line'
import { seededChance } from './draw'
import { campaignOnDisk, startApp } from './files'
import { withSqlite } from './harms'

const KILLS = Number(process.env.KILLS ?? 3)
const chance = seededChance()

/** Writes of one row and of hundreds, none of which rolls dice or merges with the one before. */
function nextWrite([one, other]) {
  const amount = 1 + chance.below(50)
  return chance.pick([
    [
      'characters.create',
      { name: `Guest ${amount}`, kind: 'npc', notes: 'x'.repeat(amount * 1000) },
    ],
    ['characters.duplicate', { id: one, kind: 'npc', count: 1 + chance.below(3) }],
    ['advancement.award', { characterIds: [one, other], xp: amount }],
    ['money.give', { fromId: one, toId: other, amount }],
    ['library.addBook', { title: `Scroll ${amount}`, thoroughness: 2, authors: ['Ume'] }],
    ['items.buy', { base: 'katana', ownerId: other, price: amount }],
    ['calendar.addReminder', { text: 'Tea', day: amount }],
    ['history.undo', {}],
    ['history.redo', {}],
  ])
}

const dumpOf = (path) =>
  withSqlite(path, (sqlite) => [
    ...[...recordedTables(sqlite).keys()].map((table) =>
      sqlite.prepare(`SELECT * FROM ${table}`).all(),
    ),
    sqlite.prepare('SELECT id, undone, label, changes FROM history').all(),
  ])

/** Writes without a pause until the app is killed. Gives what it acknowledged, and what it did not. */
async function writeUntilKilled(home, path, party) {
  const served = await serveBuilt(home, [path])
  const { socket, ask } = await dial(served.address)
  const closed = once(socket, 'close').then(
    () => undefined,
    () => undefined,
  )
  const acknowledged = []
  // One kill in five comes during the opening's backup.
  const kill = () => setTimeout(chance.below(300)).then(() => served.stop('SIGKILL'))
  let killed = chance.happens(0.2) ? kill() : undefined
  for (;;) {
    const [method, input] = nextWrite(party)
    const reply = await Promise.race([ask({ method, input, force: true }), closed])
    killed ??= kill()
    if (!reply) return killed.then(() => ({ acknowledged, unanswered: [method, input] }))
    expect.soft(reply.failure).toBeUndefined()
    acknowledged.push([method, input])
  }
}

test(
  `after each of ${KILLS} kills, every acknowledged write is there, and no half of one`,
  { timeout: 120_000 + KILLS * 20_000 },
  async () => {
    const { home, path, folder } = await campaignOnDisk({ sample: true })
    const [sample, twinPath] = ['sample', 'twin'].map((name) => join(folder, `${name}.gunbai`))
    const party = withSqlite(path, (sqlite) =>
      sqlite.prepare("SELECT id FROM characters WHERE kind = 'pc'").pluck().all(),
    )
    copyFileSync(path, sample)
    const tally = { writes: 0, midTransaction: 0, committedUnanswered: 0 }

    for (let kill = 0; kill < KILLS; kill++) {
      if (kill % 10 === 0) copyFileSync(sample, path)
      copyFileSync(path, twinPath)
      const { acknowledged, unanswered } = await writeUntilKilled(home, path, party)
      tally.writes += acknowledged.length
      if (existsSync(`${path}-journal`)) tally.midTransaction++

      const survivor = startApp(home)
      survivor.backend.session.open(path)
      expect((await survivor.api.check.run()).faults).toEqual([])
      const [latest] = (await survivor.api.backups.list()).backups
      if (latest)
        expect(await survivor.backend.session.inWorker({ path: latest.file })).toMatchObject({
          sound: true,
        })
      await survivor.backend.close()

      // The same calls on a copy that nobody kills give what the file must hold.
      const { backend: twin } = startApp(join(folder, 'twin'))
      twin.session.open(twinPath)
      for (const call of acknowledged) await twin.call(...call, { force: true })
      const found = dumpOf(path)
      if (!isDeepStrictEqual(found, dumpOf(twinPath))) {
        await twin.call(...unanswered, { force: true })
        expect(found).toEqual(dumpOf(twinPath))
        tally.committedUnanswered++
      }
      await twin.close()
    }
    expect(tally.writes).toBeGreaterThan(0)
    if (process.env.KILLS) console.info(tally)
  },
)
