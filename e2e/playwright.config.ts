import { defineConfig } from '@playwright/test'
import { CONTEXT_OPTIONS, LAUNCH_OPTIONS } from './harness/browser.ts'

export default defineConfig({
  testMatch: '**/*.spec.ts',
  globalSetup: './harness/global-setup.ts',
  timeout: 150_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Real processes on two shared cores can miss a wait. The report names a test that needed its second try.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    ...CONTEXT_OPTIONS,
    launchOptions: LAUNCH_OPTIONS,
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
})
