import {
  chmodSync,
  closeSync,
  openSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeSync,
} from 'node:fs'
import { describe, expect, test } from 'vitest'
import { reopenLast } from '../../electron/hosting/start'
import { campaignOnDisk, closeAndWait, openAndWait, startApp } from './files'
import { cutShort, overwritePage, withSqlite } from './harms'

const cut = (bytes) => (path) => cutShort(path, bytes)

function loseHeader(path) {
  const descriptor = openSync(path, 'r+')
  writeSync(descriptor, Buffer.alloc(100))
  closeSync(descriptor)
}

function putAnotherDatabase(path) {
  rmSync(path)
  withSqlite(path, 'CREATE TABLE recipes (name); PRAGMA user_version = 1')
}

const TRIGGER = 'CREATE TRIGGER planted AFTER UPDATE ON campaign BEGIN DELETE FROM history; END'
const VIEW = "DROP TABLE pictures; CREATE VIEW pictures AS SELECT 1 AS id, 'x' AS type, 0 AS bytes"

const HARMS = [
  ['cut short by three pages', cut(3 * 4096), 'is damaged'],
  ['cut short by ten bytes', cut(10), 'is damaged'],
  ['emptied', (path) => truncateSync(path), 'is not a Gunbai campaign'],
  [
    'with a page overwritten that opening reads',
    (path) => overwritePage(path, 'campaign'),
    'is damaged',
  ],
  ['with a page overwritten that opening does not read', overwritePage, 'is damaged'],
  ['with its header overwritten', loseHeader, 'is not a Gunbai campaign'],
  ['swapped for another program’s database', putAnotherDatabase, 'is not a Gunbai campaign'],
  ['with a planted trigger', (path) => withSqlite(path, TRIGGER), 'has changed the structure'],
  ['with a planted view', (path) => withSqlite(path, VIEW), 'has changed the structure'],
]

async function workedOn() {
  const app = await campaignOnDisk()
  await openAndWait(app)
  await app.api.campaign.update({ name: 'Second' })
  return app
}

describe.each(HARMS)('a file %s', (_, harm, message) => {
  test('is never written to, and gives way to its latest backup', async () => {
    const app = await workedOn()
    const { api, path } = app
    await closeAndWait(app)
    harm(path)
    const harmed = readFileSync(path)

    const openThenWrite = api.app.open({ path }).then(() => api.campaign.update({ name: 'Third' }))
    await expect(openThenWrite).rejects.toThrow(message)
    await expect(api.campaign.get()).rejects.toThrow('refused')
    const script = startApp(app.home)
    const call = async () => (
      script.backend.session.open(path),
      script.backend.call('campaign.update', { name: 'Third' })
    )
    await expect(call()).rejects.toMatchObject({ failure: { kind: 'refused' } })
    await script.backend.close()

    const { id } = await api.backups.rescue({ path })
    const { aside } = await api.backups.restore({ path, id })
    expect(readFileSync(aside).equals(harmed)).toBe(true)
    expect((await api.campaign.get()).name).toBe('Second')
    expect(await api.check.run()).toMatchObject({ ok: true })
  })

  test('while it is open is never written to again', async () => {
    const { api, path } = await workedOn()
    harm(path)
    const harmed = readFileSync(path)
    for (const name of ['Third', 'Fourth'])
      await expect(api.campaign.update({ name })).rejects.toThrow(message)
    expect(readFileSync(path).equals(harmed)).toBe(true)
  })
})

test('the offer passes over a backup that has rotted', async () => {
  const app = await workedOn()
  await app.api.backups.create()
  const [latest] = (await app.api.backups.list()).backups
  await closeAndWait(app)
  expect(await app.api.backups.rescue({ path: app.path })).toBeNull()
  chmodSync(latest.file, 0o644)
  for (const file of [app.path, latest.file]) overwritePage(file)
  expect((await app.api.backups.rescue({ path: app.path })).holds.name).toBe('First')
})

test('the last campaign, if it no longer opens at start-up, is named with the reason', async () => {
  const app = await workedOn()
  await app.backend.close()
  cut(4096)(app.path)
  const next = startApp(app.home)
  await reopenLast(next.backend)
  expect(await next.api.app.state()).toMatchObject({
    path: null,
    trouble: { path: app.path, reasons: [{ key: 'file.damaged' }] },
  })
})

test('a file from a newer version is refused untouched, and no older backup takes its place', async () => {
  const app = await workedOn()
  const { api, path } = app
  const [{ id }] = (await api.backups.list()).backups
  withSqlite(path, 'PRAGMA user_version = 99')
  const before = readFileSync(path)
  await expect(api.campaign.update({ name: 'Third' })).rejects.toThrow('a newer Gunbai (format 99')
  await closeAndWait(app)
  await expect(api.app.open({ path })).rejects.toThrow('a newer Gunbai (format 99')
  expect(await api.backups.rescue({ path })).toBeNull()
  await expect(api.backups.restore({ path, id })).rejects.toThrow('a newer Gunbai')
  expect(readFileSync(path).equals(before)).toBe(true)
})

const change = (table, id, before, after) => JSON.stringify([{ table, id, before, after }])

test.each([
  ['is not JSON', '[{'],
  ['names a table that undo does not cover', change('history', 1, null, { id: 1 })],
  ['has SQL for a table’s name', change('events"; DROP TABLE events; --', 1, null, { id: 1 })],
  ['has SQL for a column’s name', change('campaign', 1, { 'name") = (1) --': 1 }, { name: 'x' })],
  ['breaks a constraint', change('campaign', 1, { woundMultiplier: 99 }, { woundMultiplier: 2 })],
  ['has text for a number', change('campaign', 1, { today: 'soon' }, { today: 2 })],
  ['changes no column', change('campaign', 1, {}, {})],
  ['changes a row that is not there', change('events', 7, { day: 1 }, { day: 2 })],
  ['would remove the campaign', change('campaign', 1, null, { id: 1 })],
])('a step of the history that %s is refused, and work goes on', async (_, changes) => {
  const { api, path } = await workedOn()
  withSqlite(path, (sqlite) =>
    sqlite.prepare("UPDATE history SET label = '?', changes = ?").run(changes),
  )
  await expect(api.history.undo()).rejects.toThrow('This step of the history is damaged')
  expect(await api.history.next()).toMatchObject({ undo: { key: 'history.change' } })
  expect((await api.campaign.get()).name).toBe('Second')
  await api.campaign.update({ name: 'Third' })
  expect((await api.campaign.get()).name).toBe('Third')
})
