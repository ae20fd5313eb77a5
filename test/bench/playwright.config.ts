import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 30 * 60_000,
  failOnFlakyTests: true,
  reporter: [['line'], ['./support/table-reporter.ts']],
  outputDir: '../../test-results/bench',
})
