import { defineConfig } from '@playwright/test'

export default defineConfig({
  workers: 1,
  // An install from git builds from source.
  timeout: 15 * 60_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  outputDir: '../../test-results/package',
})
