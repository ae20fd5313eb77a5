import { defineConfig } from '@playwright/test'

export default defineConfig({
  workers: 1,
  // An install from git builds from source.
  timeout: 15 * 60_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  failOnFlakyTests: true,
  reporter: 'list',
  outputDir: '../../test-results/package',
})
