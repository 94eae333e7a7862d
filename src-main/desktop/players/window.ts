import { join } from 'node:path'
import icon from '@resources/icons/window.png?asset'
import { BrowserWindow, session, type Display, type Session } from 'electron'
import { memoize } from 'es-toolkit'
import { storedTile } from '../map-images/tile'
import { BUILT_FOLDER, PLAYERS_PAGE_URL, serveOrigin } from '../origin'
import type { Feed } from './feed'

const WINDOWED = { width: 960, height: 540, useContentSize: true }

/** It is in memory, and shares no storage with the DM's. It is served no map but the one on show. */
const playersSession = memoize((feed: Feed): Session => {
  const own = session.fromPartition('players')
  serveOrigin(own, async (imageId, number) =>
    feed.showing.includes(`"imageId":"${imageId}"`) ? storedTile(imageId, number) : undefined,
  )
  return own
})

/** Fills the display, or with none is an ordinary window. Nothing listens to its page. */
export function openPlayersWindow(dmWindow: BrowserWindow, display: Display | undefined, feed: Feed): BrowserWindow {
  const window = new BrowserWindow({
    ...(display?.bounds ?? WINDOWED),
    title: 'Players’ screen',
    icon,
    show: false,
    // On Linux a window that cannot take the focus cannot be moved either, and stays above all others.
    focusable: process.platform === 'linux',
    backgroundColor: '#000000',
    webPreferences: {
      session: playersSession(feed),
      preload: join(BUILT_FOLDER, 'preload/players.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      backgroundThrottling: false,
    },
  })
  window.removeMenu()
  window.showInactive()
  if (display) {
    window.on('focus', () => dmWindow.focus())
    window.setFullScreen(true)
  }
  // It is refused only if the window closes first.
  window.loadURL(PLAYERS_PAGE_URL).catch(() => undefined)
  return window
}
