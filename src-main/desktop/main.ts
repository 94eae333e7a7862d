import { app, Menu, session } from 'electron'
import { closeThroughPage } from './closing'
import { cacheCompiledCode } from './code-cache'
import { installContextMenu } from './context-menu'
import { setDatabaseAsideIfAsked } from './database-folder'
import { answerCalls, prepareToAnswer } from './ipc'
import { lockDown } from './lockdown'
import { storedTile } from './map-images/tile'
import { installMenu } from './menu'
import { DEV_SERVER, registerOrigin, serveOrigin } from './origin'
import { offerRestart } from './restart'
import { openWindow } from './window'

function start(): void {
  serveOrigin(session.defaultSession, storedTile, prepareToAnswer)
  const window = openWindow()
  answerCalls(window)
  closeThroughPage(window)
  installMenu(window)
  installContextMenu(window)
  window.webContents.on('render-process-gone', () => void offerRestart(window))

  // On a Mac too: the DM's window cannot be opened again, so the app quits with it.
  window.on('closed', () => app.quit())
  app.on('second-instance', () => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.show()
    window.focus()
  })
}

// Development has another origin, and so another database; it must not share the real one's backups.
if (DEV_SERVER) app.setPath('userData', `${app.getPath('userData')}-dev`)

// A second instance could not open the database, so the lock comes before everything else.
if (app.requestSingleInstanceLock()) {
  setDatabaseAsideIfAsked()
  cacheCompiledCode()
  registerOrigin()
  lockDown()
  Menu.setApplicationMenu(null)
  void app.whenReady().then(start)
} else {
  app.quit()
}
