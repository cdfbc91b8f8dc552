import { chmodSync, copyFileSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { write } from '../../electron/api/frame/transactions'
import { campaignOnDisk, openAndWait, shelfOf, startApp } from './files'
import { withSqlite } from './harms'

const NOBODY = 65_534
const nameIn = (path) =>
  withSqlite(path, (sqlite) => sqlite.prepare('SELECT name FROM campaign').pluck().get())

/** The same campaign, changed once here and once on another computer. */
async function diverged() {
  const app = await campaignOnDisk()
  const theirs = join(app.folder, 'theirs')
  copyFileSync(app.path, theirs)
  withSqlite(theirs, "UPDATE campaign SET name = 'Theirs'")
  await openAndWait(app)
  await app.api.campaign.update({ name: 'Mine' })
  return { ...app, theirs }
}

test('a change made from outside is announced without any call', async () => {
  const app = await diverged()
  app.backend.watch()
  app.notices.length = 0
  withSqlite(app.path, "UPDATE campaign SET name = 'Outside'")
  await vi.waitUntil(() => app.notices.length > 0, { timeout: 60_000 })
  expect(app.notices[0]).toEqual({ event: 'changed', tables: [] })
  expect((await app.api.campaign.get()).name).toBe('Outside')
})

test('a file that a sync tool replaces is reopened, and what it displaced is backed up', async () => {
  const app = await diverged()
  renameSync(app.theirs, app.path)
  expect((await app.api.campaign.get()).name).toBe('Theirs')
  await app.api.campaign.update({ name: 'Ours' })
  expect(nameIn(app.path)).toBe('Ours')
  expect(await shelfOf(app)).toEqual(['displaced: Mine', 'opening: First'])
  expect((await app.api.backups.status()).replacements).toBe(1)
})

test('a file overwritten in place is read anew, though SQLite’s change counter is the same', async () => {
  const { api, path, theirs } = await diverged()
  const counterOf = (file) => readFileSync(file).readUInt32BE(24)
  expect(counterOf(theirs)).toBe(counterOf(path))
  await api.campaign.get()
  copyFileSync(theirs, path)
  await api.campaign.update({ woundMultiplier: 3 })
  expect(nameIn(path)).toBe('Theirs')
})

test('a file that is moved takes no write until it is back', async () => {
  const { api, path, folder } = await diverged()
  const moved = join(folder, 'moved.gunbai')
  renameSync(path, moved)
  await expect(api.campaign.update({ name: 'Lost' })).rejects.toThrow('has been moved or deleted')
  expect(nameIn(moved)).toBe('Mine')
  renameSync(moved, path)
  await api.campaign.update({ name: 'Back' })
  expect(nameIn(path)).toBe('Back')
})

test('a file that is deleted while open comes back with its last change', async () => {
  const { api, path } = await diverged()
  rmSync(path)
  await expect(api.campaign.get()).rejects.toThrow('has been moved or deleted')
  await api.backups.restore({ path, id: (await api.backups.rescue({ path })).id })
  expect((await api.campaign.get()).name).toBe('Mine')
})

test('a write that finds no room is refused whole, and the next one with room succeeds', async () => {
  const { api, backend } = await diverged()
  const { sqlite } = backend.session.current()
  sqlite.pragma(`max_page_count = ${sqlite.pragma('page_count', { simple: true })}`)
  let saved = 'Mine'
  const fill = async () => {
    for (let count = 0; count < 150; count++) {
      const name = `${count} ${'x'.repeat(190)}`
      await api.campaign.update(count % 2 ? { name } : { name, oddDieBonus: count % 4 === 0 })
      saved = name
    }
  }
  await expect(fill()).rejects.toThrow('There is no space left')
  expect((await api.campaign.get()).name).toBe(saved)
  sqlite.pragma('max_page_count = 100000')
  await api.campaign.update({ name: 'Room' })
  await api.history.undo()
  expect((await api.campaign.get()).name).toBe(saved)
  expect(await api.check.run()).toMatchObject({ ok: true })
})

test('a read-only file can be read and backed up, and refuses a write', async () => {
  const { home, path, folder } = await campaignOnDisk()
  chmodSync(folder, 0o777)
  chmodSync(path, 0o444)
  // Permissions do not bind root.
  if (process.geteuid?.() === 0) {
    process.seteuid(NOBODY)
    onTestFinished(() => process.seteuid(0))
  }
  const before = readFileSync(path)
  const app = { ...startApp(home), path }
  await openAndWait(app)
  await expect(app.api.campaign.update({ name: 'Second' })).rejects.toThrow('is read-only')
  expect((await app.api.campaign.get()).name).toBe('First')
  const [{ id }] = (await app.api.backups.list()).backups
  await expect(app.api.backups.restore({ path, id })).rejects.toThrow('is read-only')
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('text that SQLite’s JSON functions made is undone and redone as text', async () => {
  const { api, backend } = await diverged()
  await write(backend.session.current(), backend.session, false, ({ db }) =>
    db
      .updateTable('campaign')
      .set({ name: sql`json_array(1)` })
      .execute(),
  )
  await api.history.undo()
  await api.history.redo()
  expect((await api.campaign.get()).name).toBe('[1]')
})
