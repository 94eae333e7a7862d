import { z } from 'zod'
import { actionSchema } from '../campaign/action'
import { campaignIdSchema, campaignSchema, type Campaign } from '../campaign/campaign'
import {
  campaignChangesSchema,
  campaignFileSchema,
  revisionSchema,
  type CampaignChanges,
  type CampaignFile,
} from '../campaign/campaign-file'
import type { Change } from '../campaign/change'
import { logEntrySchema } from '../campaign/log-entry'
import { audienceSchema, reportFormatSchema, type Report } from '../report/report'
import { nameSchema } from '../validate'
import { takes, type SavedPath } from './call'

export interface BackupListing {
  readonly campaignId: string
  readonly name: string
  /** Newest first. A backup is named by `savedAt`, and holds changes up to `updatedAt`; both in milliseconds since 1970. */
  readonly backups: readonly { readonly savedAt: number; readonly updatedAt: number; readonly bytes: number }[]
}

export interface NewestBackup {
  readonly savedAt: number
  readonly revision: number
}

const entryReportSchema = z.strictObject({ entry: logEntrySchema, audience: audienceSchema })

export const campaignCalls = {
  'campaign.create': takes(z.strictObject({ name: nameSchema })).gives<Campaign>(),
  'campaign.sample': takes(z.null()).gives<Campaign>(),
  /** Checks a stored campaign, and fills in whatever was added to the format since it was stored. */
  'campaign.open': takes(campaignSchema).gives<Campaign>(),
  'campaign.apply': takes(z.strictObject({ campaign: campaignSchema, action: actionSchema })).gives<Change>(),
  'campaign.export': takes(campaignFileSchema).gives<SavedPath>(),
  'campaign.import': takes(z.null()).gives<CampaignFile | null>(),

  /** Gives the new backup's `savedAt`. */
  'backup.write': takes(z.strictObject({ file: campaignFileSchema, revision: revisionSchema })).gives<number>(),
  'backup.update': takes(z.strictObject({ savedAt: z.int().min(0), changes: campaignChangesSchema })).gives<null>(),
  'backup.list': takes(z.null()).gives<{ folder: string; campaigns: BackupListing[] }>(),
  'backup.newest': takes(campaignIdSchema).gives<NewestBackup | null>(),
  /** What would turn this copy of a campaign into its newest backup. */
  'backup.changesSince': takes(campaignFileSchema).gives<CampaignChanges>(),
  'backup.read': takes(z.strictObject({ campaignId: campaignIdSchema, savedAt: z.int().min(0) })).gives<CampaignFile>(),

  'report.ofEntry': takes(entryReportSchema).gives<Report>(),
  'report.exportEntry': takes(entryReportSchema.extend({ format: reportFormatSchema })).gives<SavedPath>(),
}
