import { z } from 'zod'
import { campaignIdSchema, campaignSchema, type Campaign } from '../campaign/campaign'
import { campaignFileSchema, lineSchema, revisionSchema, type CampaignFile } from '../campaign/campaign-file'
import type { Book } from '../house-rules/changes'
import type { MapScene } from '../war-map/scene'
import { takes } from './call'
import type { BackupListing, NewestBackup } from './campaign-calls'
import type { ScreenStatus } from './players-calls'

/** What the page asks on its way to showing the map. The main process answers these before it has loaded the rest. */
export const launchCalls = {
  /** Refuses if the disk that holds the database is nearly full. */
  'app.checkDiskRoom': takes(z.null()).gives<null>(),
  'backup.list': takes(z.null()).gives<{ folder: string; campaigns: BackupListing[] }>(),
  'backup.newest': takes(campaignIdSchema).gives<NewestBackup>(),
  /** Gives the new backup's `savedAt`. */
  'backup.write': takes(
    z.strictObject({ file: campaignFileSchema, revision: revisionSchema, line: lineSchema }),
  ).gives<number>(),
  'campaign.sample': takes(z.null()).gives<CampaignFile>(),
  /** Checks a stored campaign, and fills in whatever was added to the format since it was stored. */
  'campaign.open': takes(campaignSchema).gives<Campaign>(),
  /** Today's map as the DM sees it. Null in a campaign with no map. */
  'map.scene': takes(campaignSchema).gives<MapScene | null>(),
  'players.status': takes(z.null()).gives<ScreenStatus>(),
  'rules.book': takes(z.null()).gives<Book>(),
}
