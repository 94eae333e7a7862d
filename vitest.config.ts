import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'vitest/config'
import { alias } from './scripts/aliases.ts'

/** These replace modules or globals, so each needs its own. */
const MOCKING = ['restore-report', 'key-names', 'desktop/menu', 'save-file'].map((name) => `test/**/${name}.test.ts`)
/** These share one stand-in for Electron and the browser, and run the page's own state. */
const STORAGE = ['test/renderer/storage/*.test.ts']

export default defineConfig({
  resolve: { alias },
  test: {
    projects: [
      // Loading the rules again for every file would take as long as the tests do.
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: [...MOCKING, ...STORAGE], isolate: false },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
      {
        extends: true,
        plugins: [svelte({ configFile: false })],
        test: { name: 'storage', include: STORAGE, setupFiles: ['fake-indexeddb/auto'] },
      },
    ],
    setupFiles: ['test/support/seed-properties.ts'],
    // Without this, a stylesheet imported as text arrives empty.
    css: true,
    // Node cannot import WebAssembly by itself.
    server: { deps: { inline: ['chardetng-wasm'] } },
    // A guard against hangs only: speed is measured by the benchmarks.
    testTimeout: 120_000,
  },
})
