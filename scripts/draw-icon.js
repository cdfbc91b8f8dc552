// Draws resources/icons/icon.png from icon.svg. electron-builder makes each system's icons from it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { root } from '../bin/node-version.js'
import { chromiumOptions } from './find-chromium.js'

const icon = join(root, 'resources', 'icons', 'icon')
const browser = await chromium.launch(chromiumOptions())
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } })
await page.setContent(`<body style="margin: 0">${readFileSync(`${icon}.svg`, 'utf8')}`)
await page.screenshot({ path: `${icon}.png`, omitBackground: true })
await browser.close()
