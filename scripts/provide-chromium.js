// The end-to-end tests drive the Chromium found on PATH. On Debian, as root, this installs it.
import { spawnSync } from 'node:child_process'
import { findChromium } from './find-chromium.js'

function apt(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return (
    spawnSync('apt-get', ['-qq', ...args], { stdio: ['ignore', 'ignore', 'inherit'], env })
      .status === 0
  )
}

if (!findChromium() && process.getuid?.() === 0) {
  console.log('Installing Chromium for the end-to-end tests')
  if (apt('update')) apt('install', '-y', '--no-install-recommends', 'chromium')
}
if (!findChromium()) {
  console.error('The tests need Chromium or Chrome: put it on PATH, or set CHROMIUM to its path.')
  process.exit(1)
}
