// Usage: with-electron.ts [--display] COMMAND...
// Runs the command with Electron at hand; --display adds a virtual screen where there is no real one.
import { spawnSync } from 'node:child_process'
import { findElectron } from './electron-runtime'

// Unless told not to, the display restarts each time that the app closes, and may refuse the next launch.
const XVFB_FLAGS = '-screen 0 1920x1200x24 -nolisten tcp -noreset'
// On Windows npm's own launchers need a shell, which would split an argument at its spaces.
const LAUNCHERS: Partial<Record<string, string[]>> = {
  'electron-vite': [process.execPath, 'node_modules/electron-vite/bin/electron-vite.js'],
  playwright: [process.execPath, 'node_modules/@playwright/test/cli.js'],
}

const wantsDisplay = process.argv[2] === '--display'
const [name = '', ...words] = process.argv.slice(wantsDisplay ? 3 : 2)
const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
const isVirtual = wantsDisplay && headless
const [command = '', ...commandArguments] = [
  ...(isVirtual ? ['xvfb-run', '-a', '-s', XVFB_FLAGS] : []),
  ...(LAUNCHERS[name] ?? [name]),
  ...words,
]

const { status, error } = spawnSync(command, commandArguments, {
  stdio: 'inherit',
  env: {
    ...process.env,
    ELECTRON_EXEC_PATH: findElectron().executable,
    // With these, the desktop tests start further displays like it.
    ...(isVirtual && { XVFB_FLAGS }),
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 && { NO_SANDBOX: '1' }),
  },
})
if (error) console.error(`Could not run ${command}: ${error.message}`)
process.exit(status ?? 1)
