import { campaignSkirmishSchema } from '../board/fight'

/** What a campaign stores of skirmishes. Every field has a default. */
export const skirmishFields = { skirmish: campaignSkirmishSchema.nullable().default(null) }

/** The log entries that skirmishes write. */
export const skirmishEntries = [] as const
