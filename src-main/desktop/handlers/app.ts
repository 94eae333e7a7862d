import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { appCalls } from '@shared/ipc/app-calls'
import { app } from 'electron'
import { finishClosing, stayOpen } from '../closing'
import { askToSetDatabaseAside } from '../database-folder'
import type { Handlers } from '../handler'
import { restart } from '../restart'

const licencesPath = (): string =>
  join(app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'out'), 'third-party-licences.txt')

export const appHandlers: Handlers<typeof appCalls> = {
  // To reach this handler is to have loaded them all.
  'app.loadRest': () => null,
  'app.about': () => ({ version: app.getVersion(), electron: process.versions.electron }),
  'app.licences': () => readFile(licencesPath(), 'utf8'),
  'app.stayOpen'(_, { window }) {
    stayOpen(window)
    return null
  },
  'app.quit'() {
    app.quit()
    return null
  },
  'app.readyToClose'(_, { window }) {
    finishClosing(window)
    return null
  },
  'app.restart': restart,
  'app.setDatabaseAside'() {
    askToSetDatabaseAside()
    return restart()
  },
}
