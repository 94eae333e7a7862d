import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'

// Chromium holds the database's files open, so the request is left for the next launch to carry out.
const requestPath = (): string => join(app.getPath('userData'), 'set-database-aside')

export function askToSetDatabaseAside(): void {
  writeFileSync(requestPath(), '')
}

/** Renames the database, never deletes it. Must run before the window opens. */
export function setDatabaseAsideIfAsked(): void {
  if (!existsSync(requestPath())) return
  rmSync(requestPath())
  const folder = join(app.getPath('userData'), 'IndexedDB')
  if (existsSync(folder)) renameSync(folder, `${folder}-set-aside-${Date.now()}`)
}
