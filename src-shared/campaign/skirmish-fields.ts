import { z } from 'zod'
import { campaignSkirmishSchema } from '../board/fight'
import { skirmishRecordSchema } from '../board/record'
import { entryHeaderSchema } from './entry-header'

/** What a campaign stores of skirmishes. Every field has a default. */
export const skirmishFields = { skirmish: campaignSkirmishSchema.nullable().default(null) }

/** The log entries that skirmishes write. */
export const skirmishEntries = [
  entryHeaderSchema.extend({ kind: z.literal('skirmish'), detail: skirmishRecordSchema }),
] as const
