import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/** Runs one of the build's own entries for what it writes, and leaves the entry out of what is shipped. */
export const runOnce = (entry: string): Plugin => ({
  name: 'run-once',
  writeBundle({ dir = '' }) {
    const path = join(dir, `${entry}.js`)
    execFileSync(process.execPath, [path], { stdio: 'inherit' })
    rmSync(path)
  },
})
