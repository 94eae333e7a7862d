import { join } from 'node:path'
import icon from '@resources/icons/window.png?asset'
import { CHANNELS } from '@shared/ipc/bridge'
import type { AppCommand } from '@shared/ipc/commands'
import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import { BUILT_FOLDER, PAGE_URL } from './origin'
import { loadPreferences } from './preferences'

const FIRST_SIZE = { width: 1440, height: 900 }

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

  void window.loadURL(PAGE_URL)
  return window
}
