import { resolve } from 'node:path'

/** The import aliases of tsconfig.json, for the bundler and the test runner. */
export const alias = {
  '@shared': resolve('src-shared'),
  '@main': resolve('src-main'),
  '@renderer': resolve('src-renderer'),
  '@resources': resolve('resources'),
}
