import { randomUUID } from 'node:crypto'
import type { launchCalls } from '@shared/ipc/launch-calls'
import { app } from 'electron'
import { todaysScene } from '../../campaign/scene/todays-scene'
import { checkDiskRoom } from '../../files/disk-room'
import { BOOK } from '../../rules/book'
import { backups } from '../backups'
import { builtSample } from '../built-sample'
import type { Handlers } from '../handler'
import { playersScreenOf } from '../players/players-screen'

export const launchHandlers: Handlers<typeof launchCalls> = {
  'app.checkDiskRoom': () => checkDiskRoom(app.getPath('userData')).then(() => null),
  'backup.list': async () => ({ folder: backups().folder, campaigns: await backups().list() }),
  'backup.newest': (campaignId) => backups().newest(campaignId),
  'backup.write': ({ file, revision, line }) => backups().write(file, revision, new Date(), line),
  'campaign.sample': () => builtSample(randomUUID()),
  'campaign.open': (campaign) => campaign,
  'map.scene': todaysScene,
  'players.status': (_, { window }) => playersScreenOf(window).status,
  'rules.book': () => BOOK,
}
