import { mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { build } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { Backend } from '../../electron/api/backend'
import { openWithDuellists } from '../support/encounters'

const outDir = mkdtempSync(join(tmpdir(), 'gunbai-'))
afterAll(() => rmSync(outDir, { recursive: true }))
beforeAll(async () => {
  const output = { entryFileNames: 'worker.mjs', chunkFileNames: '[name]-[hash].mjs' }
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr: 'electron/api/worker.ts', outDir, rollupOptions: { output } },
  })
  symlinkSync(resolve('node_modules'), join(outDir, 'node_modules'), 'junction')
})

async function withWorkers() {
  const { home, path, begin, api } = await openWithDuellists()
  const id = await begin('massBattle')
  const backend = new Backend({ home, workerPath: join(outDir, 'worker.mjs') })
  backend.session.open(path)
  onTestFinished(() => backend.close())
  return { id, backend, api }
}

test('a seed gives the same forecast on one, two or three workers, and on none', async () => {
  const { id, backend, api } = await withWorkers()
  const alone = await api.forecasts.run({ id, count: 1001, seed: 9 })
  for (const threads of [1, 2, 3]) {
    const heard = []
    const progress = (done) => heard.push(done)
    const input = { id, count: 1001, seed: 9, threads }
    expect(await backend.call('forecasts.run', input, { progress })).toEqual(alone)
    expect(heard).toEqual(heard.toSorted((a, b) => a - b))
    expect([heard.length > 5, heard.at(-1)]).toEqual([true, 1])
  }
})

test('the campaign answers during a forecast, which can be cancelled and run again', async () => {
  const { id, backend } = await withWorkers()
  const cancel = new AbortController()
  const { promise: underWay, resolve: progress } = Promise.withResolvers()
  const options = { signal: cancel.signal, progress }
  const job = backend.call('forecasts.run', { id, count: 1_000_000, threads: 2 }, options)
  await underWay
  expect(await backend.call('encounters.get', { id })).toMatchObject({ status: 'open' })
  cancel.abort()
  await expect(job).rejects.toMatchObject({ failure: { kind: 'cancelled' } })
  expect(await backend.call('forecasts.run', { id, count: 3, threads: 1 })).toMatchObject({
    games: 3,
  })
})
