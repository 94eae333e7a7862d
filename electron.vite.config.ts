import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { normalizePath } from 'vite'
import { alias } from './scripts/aliases.ts'
import { launchChunks } from './scripts/chunks.ts'
import { gatherLicences } from './scripts/licences.ts'
import { pureConstants } from './scripts/pure-constants.ts'
import { runOnce } from './scripts/run-once.ts'

const licences = gatherLicences('out/third-party-licences.txt')
const pages = (...paths: string[]): string[] => paths.map((path) => normalizePath(resolve('src-renderer', path)))

// Every dependency is bundled, so neither the packaged app nor the command line needs node_modules.
export default defineConfig({
  main: {
    plugins: [licences, runOnce('build-sample')],
    // The ES build of fflate declares `require`, as the bundler's own shim does, so XLSX files would not load.
    resolve: { alias: { ...alias, fflate: createRequire(import.meta.url).resolve('fflate') } },
    build: {
      externalizeDeps: false,
      rollupOptions: {
        input: {
          desktop: 'src-main/desktop/main.ts',
          cli: 'src-main/cli/main.ts',
          'build-sample': 'src-main/desktop/build-sample.ts',
          worker: 'src-main/workers/main.ts',
        },
        // Beside the entries, so that a module finds other files in the same way whichever chunk it lands in.
        // With no hash in its name, a new build's chunk takes the old one's place in the cache of compiled code.
        output: { chunkFileNames: '[name].js' },
      },
    },
  },
  preload: {
    plugins: [licences],
    resolve: { alias },
    build: {
      externalizeDeps: false,
      // A sandboxed preload must be one CommonJS file.
      lib: {
        entry: { preload: 'src-main/desktop/preload.ts', players: 'src-main/desktop/players/preload.ts' },
        formats: ['cjs'],
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [svelte({ configFile: false }), pureConstants(), licences],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      // In kilobytes. Nothing is downloaded, and one large file loads sooner than many small ones.
      chunkSizeWarningLimit: 1000,
      rollupOptions: {
        input: {
          index: 'src-renderer/index.html',
          players: 'src-renderer/players.html',
          cutter: 'src-renderer/cutter.html',
        },
        output: {
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [
              { name: launchChunks(pages('main.ts', 'map/MapScreen.svelte'), pages('players.html', 'cutter.html')) },
            ],
          },
        },
        checks: { bundlerTimings: false },
      },
    },
  },
})
