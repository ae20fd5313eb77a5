import { defineConfig } from '@playwright/test'
import e2e from '../../playwright.config.js'

export default defineConfig({
  ...e2e,
  testDir: '.',
  testMatch: '*.shots.ts',
  globalSetup: '../e2e/support/global-setup.ts',
  projects: [{ name: 'electron' }],
  outputDir: '../../test-results/screenshots',
})
