import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']

export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [process.env.CHROMIUM, ...onPath].find((path) => path && existsSync(path))
}

/** Playwright's launch options for that Chromium. */
export function chromiumOptions() {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] }
}
