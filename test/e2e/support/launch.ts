import { readFileSync } from 'node:fs'
import type { BrowserContext, Page } from '@playwright/test'
import { serveBuilt } from '../../../scripts/serve-built.js'
import { dial, type Ask } from './line'

export interface Running {
  /** The renderer's address, to which a hash route is added. */
  address: string
  ask: Ask
  /** The file that `action` makes the app save. */
  saved(action: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }>
  stop(): Promise<void>
}

/** One of the hosts. It shows its page to `adopt` before anything loads in it. */
export type Launch = (
  home: string,
  path: string | undefined,
  adopt: (page: Page) => void,
) => Promise<Running>

export function inBrowser(context: BrowserContext): Launch {
  let page: Page | undefined
  return async (home, path, adopt) => {
    const [served, opened] = await Promise.all([
      serveBuilt(home, path ? [path] : []),
      page ?? context.newPage(),
    ])
    if (!page) adopt(opened)
    page = opened
    return {
      address: served.address,
      ask: (await dial(served.address)).ask,
      async saved(action) {
        const [download] = await Promise.all([opened.waitForEvent('download'), action()])
        return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) }
      },
      async stop() {
        // Left open, the pages would complain of the lost connection.
        for (const open of context.pages()) await open.goto('about:blank').catch(() => {})
        await served.stop()
      },
    }
  }
}
