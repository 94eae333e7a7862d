import { app, nativeTheme, type BrowserWindow } from 'electron'
import { updatePreferences } from './preferences'
import { sendCommand } from './window'

// Time for the page to finish its last backup. A page that hangs must not keep the window open.
const CLOSING_GRACE_MS = 20_000

let isQuitting = false
let deadline: NodeJS.Timeout | undefined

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

/** Shows the page's question, and waits for as long as the DM takes over it. */
export function stayOpen(window: BrowserWindow): void {
  if (isQuitting) return
  clearTimeout(deadline)
  deadline = undefined
  if (window.isMinimized()) window.restore()
  window.focus()
}

/**
 * Lets the page finish before its window closes. It may ask about unsaved edits only when the DM closes the window:
 * a shutdown or a signal quits the app, and must never be held up.
 */
export function closeThroughPage(window: BrowserWindow): void {
  app.on('before-quit', () => (isQuitting = true))
  window.on('close', (event) => {
    event.preventDefault()
    if (window.webContents.isCrashed()) setImmediate(() => finishClosing(window))
    else sendCommand(window, isQuitting ? 'prepare-to-close' : 'ask-to-close')
    deadline ??= setTimeout(() => finishClosing(window), CLOSING_GRACE_MS).unref()
  })
  // When Windows shuts down or logs off, the window is never asked to close.
  window.on('session-end', () => remember(window))
}
