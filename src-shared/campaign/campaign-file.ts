import { z } from 'zod'
import { checkFormat, validateFile } from '../validate'
import { CAMPAIGN_VERSION, campaignSchema } from './campaign'
import { logEntrySchema } from '../log/entry'

export const CAMPAIGN_HEADER = { format: 'skymarshal.campaign', version: CAMPAIGN_VERSION } as const

/** A whole campaign: the form of both exports and backups. */
export const campaignFileSchema = z
  .strictObject({
    format: z.literal(CAMPAIGN_HEADER.format),
    version: z.literal(CAMPAIGN_HEADER.version),
    campaign: campaignSchema,
    log: z.array(logEntrySchema),
  })
  .refine(
    // Otherwise one entry would overwrite another, now or at the next battle.
    ({ campaign, log }) =>
      new Set(log.map(({ id }) => id)).size === log.length &&
      log.every(({ id }) => id <= (campaign.counters.entry ?? 0)),
    { path: ['log'], error: 'each entry needs an id of its own, no higher than the campaign’s count of entries' },
  )
export type CampaignFile = z.output<typeof campaignFileSchema>

/** How many times a campaign has been written to the database. */
export const revisionSchema = z.int().min(0)

/**
 * Names a run of a campaign's states, each of which descends from the one before. A campaign that is imported, or put
 * back to an earlier state, begins a new line.
 */
export const lineSchema = z.string().min(1).max(100)
/** The line of whatever was stored without one, as everything was by 1.0.0. */
export const UNRECORDED_LINE = 'unrecorded'

export function parseCampaignFile(value: unknown): CampaignFile {
  checkFormat(value, CAMPAIGN_HEADER.format, CAMPAIGN_HEADER.version)
  return validateFile(campaignFileSchema, value)
}
