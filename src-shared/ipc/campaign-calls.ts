import { z } from 'zod'
import { actionSchema } from '../campaign/action'
import { campaignIdSchema, campaignSchema } from '../campaign/campaign'
import { campaignFileSchema, lineSchema, revisionSchema, type CampaignFile } from '../campaign/campaign-file'
import type { Change } from '../campaign/change'
import { journalLineSchema, type HistoryStep } from '../campaign/difference'
import type { MoreEntries } from '../campaign/entries-needed'
import { logEntrySchema } from '../log/entry'
import { nameSchema } from '../validate'
import { takes, type SavedPath } from './call'

export interface BackupListing {
  readonly campaignId: string
  readonly name: string
  /** Whether the database is known to have held it, and it has not been deleted since. */
  readonly inDatabase: boolean
  /** Newest first. `damaged` is only what shows without opening the file. */
  readonly backups: readonly (BackupTimes & { readonly bytes: number; readonly damaged: boolean })[]
  /** Why its folder could not be read. */
  readonly fault?: string
}

/** A backup is named by `savedAt`, and holds changes up to `updatedAt`; both in milliseconds since 1970. */
interface BackupTimes {
  readonly savedAt: number
  readonly updatedAt: number
}

export interface BackupState extends Pick<BackupTimes, 'savedAt'> {
  /** Unknown for a state partway through a journal, whose lines are not timed. */
  readonly updatedAt?: number
  readonly revision: number
  /** Given if this is the last state of a line, so that a campaign taken from it carries that line on. */
  readonly line?: string
}

export interface ReadBackup extends BackupState {
  readonly file: CampaignFile
  /** Each newer file that could not be read, with the cause. */
  readonly passedOver: readonly string[]
}

export interface NewestBackup extends Pick<ReadBackup, 'passedOver'>, Pick<BackupListing, 'inDatabase'> {
  readonly whole?: BackupState
  /** Damaged backups included. */
  readonly highestRevision: number
}

const outdatedCampaignSchema = z.strictObject({
  campaignId: campaignIdSchema,
  revision: revisionSchema,
  /** The line of backups that its upgraded form begins. */
  line: lineSchema,
  /** As the database and localStorage hold it. Only the upgrade knows these shapes. */
  stored: z.strictObject({
    campaign: z.unknown(),
    log: z.array(z.unknown()),
    steps: z.array(z.unknown()),
    remembered: z.record(z.string(), z.unknown()),
  }),
})
export type OutdatedCampaign = z.output<typeof outdatedCampaignSchema>

export interface UpgradedCampaign extends Pick<ReadBackup, 'file' | 'passedOver'> {
  readonly steps: readonly HistoryStep[]
}

/** One that will not open, and so cannot be checked. */
const storedCampaignSchema = z.strictObject({
  campaignId: campaignIdSchema,
  name: z.string(),
  file: z.record(z.string(), z.unknown()),
})
export type StoredCampaign = z.output<typeof storedCampaignSchema>

export const campaignCalls = {
  'campaign.create': takes(z.strictObject({ name: nameSchema })).gives<CampaignFile>(),
  /** Answers once both the old form and the new are backed up. */
  'campaign.upgrade': takes(outdatedCampaignSchema).gives<UpgradedCampaign>(),
  /** `entries` are those that `entriesNeeded` asks for. */
  'campaign.apply': takes(
    z.strictObject({ campaign: campaignSchema, action: actionSchema, entries: z.array(logEntrySchema).default([]) }),
  ).gives<Change | MoreEntries>(),
  'campaign.export': takes(campaignFileSchema).gives<SavedPath>(),
  'campaign.exportAsStored': takes(storedCampaignSchema).gives<SavedPath>(),
  'campaign.import': takes(z.null()).gives<CampaignFile | null>(),

  /** Gives false if the newest backup is not at the state before this change, so that a whole one is needed. */
  'backup.append': takes(
    z.strictObject({ campaignId: campaignIdSchema, line: lineSchema, change: journalLineSchema }),
  ).gives<boolean>(),
  /** Stands in for the last backup of a campaign that is deleted because it will not open. */
  'backup.keepAsStored': takes(storedCampaignSchema).gives<null>(),
  /** Says that a campaign is leaving the database on purpose, so that launch does not bring it back. */
  'backup.retire': takes(campaignIdSchema).gives<null>(),
  /** The newest whole state; with `savedAt`, no newer than that backup. */
  'backup.read': takes(
    z.strictObject({ campaignId: campaignIdSchema, savedAt: z.int().min(0).optional() }),
  ).gives<ReadBackup>(),
}
