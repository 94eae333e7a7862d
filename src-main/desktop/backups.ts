import { join } from 'node:path'
import { app } from 'electron'
import { once } from 'es-toolkit'
import { Backups } from '../files/backups'

export const backups = once(() => new Backups(join(app.getPath('userData'), 'backups')))
