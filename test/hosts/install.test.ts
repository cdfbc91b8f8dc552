import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { root } from '../../bin/node-version.js'
import { serveBuilt } from '../../scripts/serve-built.js'
import { apiOver, dial } from '../e2e/support/line'
import { temporaryFolder } from '../support/campaign'
import { commandLine } from './commandLine'

const INSTALLING = 900_000

// Under `npm test`, these name this checkout, and would mislead the npm that is started here.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  ),
)
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

/** Packing builds, so it is done in a copy: other tests are using `out`. */
function copyOfSources() {
  const copy = temporaryFolder()
  const left = /^(\.git|\.node|node_modules|out|dist|test|test-results|playwright-report)$/
  for (const name of readdirSync(root).filter((name) => !left.test(name))) {
    cpSync(join(root, name), join(copy, name), { recursive: true })
  }
  return copy
}

async function expectToWorkFrom(source) {
  const project = join(temporaryFolder(), 'ma campagne')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source)
  expect(existsSync(join(project, 'node_modules/electron'))).toBe(false)

  const launcher = join(project, 'node_modules/.bin/gunbai')
  const { home, run: gunbai } = commandLine(launcher)
  expect(gunbai(['new', 'a.gunbai', '--sample'])).toMatchObject({ status: 0, stderr: '' })
  const { address, stop } = await serveBuilt(home, [join(home, 'a.gunbai')], launcher)
  onTestFinished(() => stop())
  const [, script] = /src="([^"]+)"/.exec(await (await fetch(address)).text())
  expect((await fetch(new URL(script, address), { method: 'HEAD' })).status).toBe(200)
  expect((await apiOver((await dial(address)).ask).campaign.get()).name).toBe('The Reed Valley')
}

test(
  'installed from the tarball, it makes the sample and serves it',
  { timeout: INSTALLING },
  async () => {
    const copy = copyOfSources()
    symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'))
    run(copy, 'npm', 'pack')
    await expectToWorkFrom(
      join(
        copy,
        readdirSync(copy).find((name) => name.endsWith('.tgz')),
      ),
    )
  },
)

test(
  'installed from a git URL, it builds itself and does the same',
  { timeout: INSTALLING },
  async () => {
    const copy = copyOfSources()
    const author = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'commit.gpgsign=false',
    ]
    run(copy, 'git', 'init')
    run(copy, 'git', 'add', '.')
    run(copy, 'git', ...author, 'commit', '-m', 'Sources')
    await expectToWorkFrom(`git+${pathToFileURL(copy)}`)
  },
)
