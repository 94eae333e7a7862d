// Usage: with-electron.ts [--display] COMMAND...
// Runs the command with Electron at hand; --display adds a virtual screen where there is no real one.
import { spawnSync } from 'node:child_process'
import { findElectron } from './electron-runtime'

const VIRTUAL_DISPLAY = ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24']

const words = process.argv.slice(2)
const wantsDisplay = words[0] === '--display'
const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
const [command = '', ...commandArguments] = wantsDisplay
  ? [...(headless ? VIRTUAL_DISPLAY : []), ...words.slice(1)]
  : words

const { status, error } = spawnSync(command, commandArguments, {
  stdio: 'inherit',
  shell: process.platform === 'win32',
  env: {
    ...process.env,
    ELECTRON_EXEC_PATH: findElectron().executable,
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 && { NO_SANDBOX: '1' }),
  },
})
if (error) console.error(`Could not run ${command}: ${error.message}`)
process.exit(status ?? 1)
