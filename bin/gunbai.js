#!/usr/bin/env node
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { NEEDED_MAJOR, nodeIsRecent, privateNode } from './node-version.js'

const entry = new URL('../out/main/cli.js', import.meta.url)

function stop(reason) {
  console.error(reason)
  process.exit(1)
}

function restartOnPrivateNode() {
  const child = spawn(privateNode, process.argv.slice(1), { stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('exit', (code) => process.exit(code ?? 1))
}

if (!existsSync(entry)) stop('Gunbai is not built yet: run npm run build.')
else if (nodeIsRecent) await import(entry.href)
else if (existsSync(privateNode)) restartOnPrivateNode()
else stop(`Gunbai needs Node ${NEEDED_MAJOR} or later; this is Node ${process.versions.node}.`)
