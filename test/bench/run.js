// Bundles the benchmarks as the app is bundled, so that they time the code that the app runs.
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'

const root = join(import.meta.dirname, '../..')
const outDir = join(root, 'out/bench')

const input = { main: 'test/bench/main.ts', worker: 'electron/api/worker.ts' }
for (const path of globSync('test/bench/**/*.process.ts', { cwd: root })) {
  input[/(\w+\.process)\.ts$/.exec(path)[1]] = path
}

await build({
  root,
  configFile: false,
  logLevel: 'error',
  build: {
    ssr: true,
    outDir,
    target: 'node22',
    rollupOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
  },
})
await import(pathToFileURL(join(outDir, 'main.js')).href)
