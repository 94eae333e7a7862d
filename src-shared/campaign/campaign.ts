import { z } from 'zod'
import { engagementSchema } from '../battle/engagement'
import { houseRulesSchema } from '../battle/house-rules'
import { dateSchema, FIRST_DAY } from '../calendar'
import { unitSchema } from '../fleet/unit'
import { idSchema, nameSchema } from '../validate'
import { campaignFleetSchema } from './campaign-fleet'
import { skirmishFields } from './skirmish-fields'
import { voyageFields } from './voyage-fields'

/** Safe as a folder name, since backups are filed under it. */
export const campaignIdSchema = z.string().regex(/^[\w-]{1,64}$/)

/** A decided engagement between two fleets, remembered for the modifiers of the next. */
const meetingSchema = z.strictObject({
  date: dateSchema,
  winnerId: idSchema,
  loserId: idSchema,
  mercy: z.boolean(),
})
export type Meeting = z.output<typeof meetingSchema>

/** The present state of a campaign. Its log is kept beside it, because the log grows without bound. */
export const campaignSchema = z.strictObject({
  id: campaignIdSchema,
  name: nameSchema,
  /** Every roll in the campaign follows from this, so undo cannot buy a new one. */
  seed: z.string().max(100),
  date: dateSchema.default(FIRST_DAY),
  houseRules: houseRulesSchema.prefault({}),
  /** How many of each kind of thing have been numbered so far. */
  counters: z.record(z.string(), z.int().min(0)).default({}),
  fleets: z.array(campaignFleetSchema).default([]),
  /** The DM's own additions to the catalogue. */
  designs: z.array(unitSchema).default([]),
  /** The engagement being fought, or else the last one. */
  engagement: engagementSchema.nullable().default(null),
  meetings: z.array(meetingSchema).default([]),
  ...skirmishFields,
  ...voyageFields,
})
export type Campaign = z.output<typeof campaignSchema>
