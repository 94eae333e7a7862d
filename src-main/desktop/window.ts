import { join } from 'node:path'
import icon from '@resources/icons/window.png?asset'
import { CHANNELS } from '@shared/ipc/bridge'
import type { AppCommand } from '@shared/ipc/commands'
import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import { BUILT_FOLDER, PAGE_URL } from './origin'
import { loadPreferences, updatePreferences } from './preferences'

const FIRST_SIZE = { width: 1440, height: 900 }
// Time for the page to finish its last backup. A page that hangs must not keep the window open.
const CLOSING_GRACE_MS = 20_000

export function sendCommand(window: BrowserWindow, command: AppCommand): void {
  window.webContents.send(CHANNELS.command, command)
}

/** The remembered place, unless its display has gone. */
function placeFor(bounds: Rectangle | undefined): Partial<Rectangle> {
  if (!bounds) {
    const { width, height } = screen.getPrimaryDisplay().workAreaSize
    return { width: Math.min(width, FIRST_SIZE.width), height: Math.min(height, FIRST_SIZE.height) }
  }
  const area = screen.getDisplayMatching(bounds).workArea
  const middle = { x: bounds.x + bounds.width / 2 - area.x, y: bounds.y + bounds.height / 2 - area.y }
  const inView = middle.x >= 0 && middle.x < area.width && middle.y >= 0 && middle.y < area.height
  return inView ? bounds : placeFor(undefined)
}

function remember(window: BrowserWindow): void {
  updatePreferences({
    theme: nativeTheme.themeSource,
    bounds: window.getNormalBounds(),
    maximised: window.isMaximized(),
  })
}

/** Remembers the window, and closes it for good. */
export function finishClosing(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  remember(window)
  window.destroy()
}

export function openWindow(): BrowserWindow {
  const { theme, bounds, maximised } = loadPreferences()
  nativeTheme.themeSource = theme
  const window = new BrowserWindow({
    ...placeFor(bounds),
    minWidth: 1000,
    minHeight: 600,
    title: 'Skymarshal',
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0d1524' : '#f3ecdc',
    webPreferences: {
      preload: join(BUILT_FOLDER, 'preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (maximised) window.maximize()

  window.on('close', (event) => {
    event.preventDefault()
    sendCommand(window, 'prepare-to-close')
    setTimeout(() => finishClosing(window), window.webContents.isCrashed() ? 0 : CLOSING_GRACE_MS).unref()
  })
  // When Windows shuts down or logs off, the window is never asked to close.
  window.on('session-end', () => remember(window))
  void window.loadURL(PAGE_URL)
  return window
}
