import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtFile } from '../hosting/places'

/** An exit with an error after this many milliseconds is no failure to start. */
const STARTING = 10_000

/** Requiring the package `electron` would start a download, so this reads its files instead. */
export function electronBinary(): string | undefined {
  const folder = builtFile('../node_modules/electron')
  const pointer = join(folder, 'path.txt')
  if (!existsSync(pointer)) return undefined
  const binary = join(folder, 'dist', readFileSync(pointer, 'utf8').trim())
  return existsSync(binary) ? binary : undefined
}

/** Waits for the desktop app to quit. False if it could not start: no display, or no sandbox. */
export function runDesktop(binary: string, path: string | undefined): Promise<boolean> {
  // Editors built on Electron pass this to their terminals; it would make the binary a plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const started = performance.now()
  const child = spawn(binary, [builtFile('..'), ...(path ? [path] : [])], { stdio: 'inherit', env })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  return new Promise((resolve) => {
    child.on('error', () => resolve(false))
    child.on('exit', (code) => {
      const failed = code !== 0 && !child.killed
      if (failed && performance.now() - started < STARTING) return resolve(false)
      process.exitCode = failed ? 1 : 0
      resolve(true)
    })
  })
}
