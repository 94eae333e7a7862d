import type { launchCalls } from '@shared/ipc/launch-calls'
import { todaysScene } from '../../campaign/scene/todays-scene'
import { BOOK } from '../../rules/book'
import { backups } from '../backups'
import type { Handlers } from '../handler'
import { playersScreenOf } from '../players/players-screen'

export const launchHandlers: Handlers<typeof launchCalls> = {
  'backup.list': async () => ({ folder: backups().folder, campaigns: await backups().list() }),
  'backup.newest': (campaignId) => backups().newest(campaignId),
  'campaign.open': (campaign) => campaign,
  'map.scene': todaysScene,
  'players.status': (_, { window }) => playersScreenOf(window).status,
  'rules.book': () => BOOK,
}
