// The package `electron` installs without its binary. This fetches it if that can be done, and
// never fails: without it, the launcher opens Gunbai in the browser.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../bin/node-version.js'

const ANSWER_WITHIN = 4000
const DOWNLOAD_WITHIN = 10 * 60_000

const folder = join(root, 'node_modules', 'electron')
const installer = join(folder, 'install.js')
const source = process.env.ELECTRON_MIRROR || 'https://github.com/electron/electron/releases'

function sourceAnswers() {
  const signal = AbortSignal.timeout(ANSWER_WITHIN)
  return fetch(source, { method: 'HEAD', redirect: 'manual', signal }).then(
    () => true,
    () => false,
  )
}

function download() {
  console.error('Downloading Electron, once only…')
  const options = { stdio: 'ignore', timeout: DOWNLOAD_WITHIN }
  return spawnSync(process.execPath, [installer], options).status === 0
}

if (existsSync(installer) && !existsSync(join(folder, 'path.txt'))) {
  const fetched = (await sourceAnswers()) && download()
  if (!fetched) console.error('Electron could not be downloaded; npx install-electron says why.')
}
// A connection that hangs must not hold the app back.
process.exit(0)
