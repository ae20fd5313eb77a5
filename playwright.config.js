import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/e2e/support/global-setup.ts',
  // The limits only have to catch a hang, on however busy a machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // A retry only tells a flaky test from a broken one. Both fail the run.
  retries: process.env.CI ? 1 : 0,
  failOnFlakyTests: true,
  // Both run the same specs: one in the real window, one in browser mode.
  projects: [{ name: 'electron' }, { name: 'chromium', testIgnore: 'desktop.spec.ts' }],
})
