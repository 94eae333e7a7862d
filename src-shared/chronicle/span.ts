import { z } from 'zod'
import { entryHeaderSchema } from '../campaign/entry-header'
import { logEntrySchema } from '../campaign/log-entry'
import { idSchema, nameSchema } from '../validate'

/** More full reports than this make a document that nobody could use. */
export const MOST_FULL_REPORTS = 200

/** A run of the chronicle, to be exported. */
export const spanSchema = z.strictObject({
  campaignName: nameSchema,
  /** Oldest first. */
  headers: z.array(entryHeaderSchema.extend({ kind: z.string() })).min(1),
  /** Those to report in full. The others appear as their summaries. */
  entries: z.array(logEntrySchema).max(MOST_FULL_REPORTS),
  /** Makes it a handout, for the players of one fleet if that is given. */
  handout: z.strictObject({ fleetId: idSchema.optional() }).optional(),
})
export type Span = z.output<typeof spanSchema>
