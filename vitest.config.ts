import { defineConfig } from 'vitest/config'
import { alias } from './scripts/aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Without this, a stylesheet imported as text arrives empty.
    css: true,
    // Node cannot import WebAssembly by itself.
    server: { deps: { inline: ['chardetng-wasm'] } },
    // A guard against hangs only: speed is measured by the benchmarks.
    testTimeout: 120_000,
  },
})
