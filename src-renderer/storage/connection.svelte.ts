import { InputError } from '@shared/input-error'
import { call } from '../ipc/call'
import { database } from './database'

/** Chromium closes the database when a write fails, and may then never answer this page again. Only a restart mends that. */
export const connection = $state({ isLost: false })

export async function connect(): Promise<void> {
  await database.open()
  database.on('close', () => (connection.isLost = true))
}

export async function checkWritable(): Promise<void> {
  if (connection.isLost) throw new InputError('Nothing was saved: the database has stopped. Restart Skymarshal.')
  await call('app.checkDiskRoom', null)
}
