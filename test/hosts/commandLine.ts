import { spawnSync } from 'node:child_process'
import { LAUNCHER } from '../../scripts/serve-built.js'
import { temporaryFolder } from '../support/campaign'

/** Runs the built command in a folder of its own, on an English system. */
export function commandLine(launcher = LAUNCHER) {
  const home = temporaryFolder()
  const run = (args, { env = {}, input = '' } = {}) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [launcher, ...args], {
      cwd: home,
      env: { ...process.env, GUNBAI_HOME: home, LC_ALL: 'en_GB.UTF-8', ...env },
      encoding: 'utf8',
      input,
      timeout: 100_000,
    })
    return { status, stdout, stderr }
  }
  const json = (args, options) => {
    const { status, stdout, stderr } = run(args, options)
    if (status !== 0) throw new Error(`Exit ${status}: ${stderr}`)
    return JSON.parse(stdout)
  }
  return { home, run, json }
}
