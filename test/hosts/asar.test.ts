import { execFileSync } from 'node:child_process'
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { extractAll, listPackage } from '@electron/asar'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { root } from '../../bin/node-version.js'
import { dependencies, devDependencies, main } from '../../package.json'
import { commandLine } from './commandLine'

/** In Electron's binary, this is followed by a version, a count, and one character for each fuse. */
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX'
const FUSES = [
  'runAsNode',
  'cookieEncryption',
  'nodeOptions',
  'nodeCliInspect',
  'asarIntegrity',
  'onlyFromAsar',
  'v8Snapshot',
  'fileProtocol',
]

/** electron-builder asks npm for the dependencies, and npm cannot list a linked `node_modules`. */
function copyOfProject(project) {
  const left = /^(\..*|node_modules|dist|test-results|playwright-report)$/
  for (const name of readdirSync(root).filter((name) => !left.test(name))) {
    cpSync(join(root, name), join(project, name), { recursive: true })
  }
  const copy = (flags) =>
    execFileSync('cp', [flags, `${root}/node_modules/.`, join(project, 'node_modules')], {
      stdio: 'ignore',
    })
  try {
    copy('-al')
  } catch {
    // Hard links do not cross file systems.
    copy('-a')
  }
  return project
}

describe.runIf(process.platform === 'linux')('the packaged app', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gunbai-'))
  let built, asar, files

  beforeAll(() => {
    const project = copyOfProject(join(folder, 'project'))
    const stub = join(folder, 'stub')
    for (const name of ['resources', 'locales']) mkdirSync(join(stub, name), { recursive: true })
    writeFileSync(join(stub, 'locales/fr.pak'), '')
    writeFileSync(join(stub, 'electron'), `${FUSE_MARK}\x01\x0810110001`)
    const options = [`-c.electronDist=${stub}`, `-c.directories.output=${join(folder, 'dist')}`]
    execFileSync(
      join(root, 'node_modules/.bin/electron-builder'),
      ['--dir', '--linux', ...options],
      {
        cwd: project,
        env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
        encoding: 'utf8',
      },
    )
    built = join(
      folder,
      'dist',
      readdirSync(join(folder, 'dist')).find((name) => name.endsWith('unpacked')),
    )
    asar = join(built, 'resources/app.asar')
    files = listPackage(asar).map((path) => path.slice(1))
  }, 600_000)
  afterAll(() => rmSync(folder, { recursive: true }))

  test('holds the entries, the renderer, the icon and the licence, and no source', () => {
    expect(files).toEqual(
      expect.arrayContaining([
        main,
        'out/main/worker.js',
        'out/preload/preload.cjs',
        'out/renderer/index.html',
        'resources/icons/icon.png',
      ]),
    )
    expect(files.filter((path) => !path.includes('/')).sort()).toEqual([
      'LICENSE',
      'node_modules',
      'out',
      'package.json',
      'resources',
    ])
  })

  test('holds every dependency, and no development tool', () => {
    const packed = (name) => files.includes(`node_modules/${name}/package.json`)
    expect(Object.keys(dependencies).filter((name) => !packed(name))).toEqual([])
    expect(Object.keys(devDependencies).filter(packed)).toEqual([])
  })

  test('unpacks native modules and nothing else', () => {
    const unpacked = readdirSync(`${asar}.unpacked`, { recursive: true, withFileTypes: true })
    const names = unpacked.filter((entry) => entry.isFile()).map(({ name }) => name)
    expect(names).toContain(`linux-${process.arch}.node`)
    expect(names.filter((name) => !name.endsWith('.node'))).toEqual([])
  })

  test('has only the two fuses on that protect the archive', () => {
    const wire = readFileSync(join(built, 'gunbai-desktop'), 'latin1').slice(FUSE_MARK.length + 2)
    expect(FUSES.filter((_, index) => wire[index] === '1')).toEqual([
      'asarIntegrity',
      'onlyFromAsar',
    ])
  })

  test('has all that the backend needs to make and read the sample', () => {
    extractAll(asar, join(folder, 'app'))
    const { run, json } = commandLine(join(folder, 'app/out/main/cli.js'))
    expect(run(['new', 'a.gunbai', '--sample'])).toMatchObject({ status: 0, stderr: '' })
    expect(json(['call', 'a.gunbai', 'campaign.get']).name).toBe('The Reed Valley')
  })
})
