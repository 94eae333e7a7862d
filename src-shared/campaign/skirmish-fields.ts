/** What a campaign stores of skirmishes. Every field has a default. */
export const skirmishFields = {}

/** The log entries that skirmishes write. */
export const skirmishEntries = [] as const
