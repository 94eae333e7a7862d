import type { appCalls } from '@shared/ipc/app-calls'
import { app } from 'electron'
import { restartWithoutDatabase } from '../database-folder'
import type { Handlers } from '../handler'
import { finishClosing } from '../window'

export const appHandlers: Handlers<typeof appCalls> = {
  'app.about': () => ({ version: app.getVersion(), electron: process.versions.electron }),
  async 'app.readyToClose'(_, { window }) {
    await finishClosing(window)
    return null
  },
  'app.setDatabaseAside'() {
    restartWithoutDatabase()
    return null
  },
}
