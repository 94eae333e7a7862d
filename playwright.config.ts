import { defineConfig } from '@playwright/test'

export default defineConfig({
  globalSetup: './test/desktop/global-setup.ts',
  // Two apps on one display would share its clipboard and focus, so only virtual displays allow a second worker.
  workers: process.env.XVFB_FLAGS ? 2 : 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'desktop', testDir: 'test/desktop', testMatch: '*.spec.ts' },
    { name: 'fixtures', testDir: 'test/desktop', testMatch: 'write-fixtures.ts' },
    { name: 'bench', testDir: 'test/bench', testMatch: '*.spec.ts', timeout: 600_000, workers: 1 },
  ],
})
