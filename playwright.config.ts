import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './scripts/find-chromium.js'

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    locale: 'en-GB',
    contextOptions: { reducedMotion: 'reduce' },
  },
  projects: [{ name: 'browser', use: { launchOptions: chromiumOptions() } }],
})
