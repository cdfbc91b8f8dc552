import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, expect, type ElectronApplication } from '@playwright/test'
import { root } from '../../../bin/node-version.js'
import type { Launch } from './launch'

export const hasElectron = existsSync(join(root, 'node_modules/electron/path.txt'))

/** The main process of the app now running, for the tests of menus and windows. */
export let desktop: ElectronApplication

/** Runs in the page. Negative ids are never the renderer's own. */
function askOverBridge(request) {
  return new Promise((resolve) => {
    window.gunbai.onText((text) => {
      const reply = JSON.parse(text)
      if (reply.id === request.id && !('progress' in reply)) resolve(reply)
    })
    window.gunbai.send(JSON.stringify(request))
  })
}

/** Runs in the main process: the user accepts each suggested name, in `folder`. */
function answerSaveDialogs({ dialog }, folder) {
  dialog.showSaveDialog = async (_window, { defaultPath }) => ({
    canceled: false,
    filePath: `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`,
  })
}

export const inElectron: Launch = async (home, path, adopt) => {
  const running = await _electron.launch({
    args: [root, ...(path ? [path] : [])],
    env: { ...process.env, GUNBAI_HOME: home },
    colorScheme: null,
  })
  desktop = running
  const page = await running.firstWindow()
  adopt(page)
  await page.waitForURL(/^gunbai:/)
  await page.setViewportSize({ width: 1280, height: 720 })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  let lastId = 0
  return {
    address: 'gunbai://gm/',
    ask: (request) => page.evaluate(askOverBridge, { ...request, id: --lastId }),
    async saved(action) {
      const folder = mkdtempSync(join(home, 'saved-'))
      await running.evaluate(answerSaveDialogs, folder)
      await action()
      const written = () =>
        readdirSync(folder).find((name) => statSync(join(folder, name)).size > 0)
      await expect.poll(written).toBeDefined()
      return { name: written(), bytes: readFileSync(join(folder, written())) }
    },
    stop: () => running.close(),
  }
}
