/** What a campaign stores of voyages and of the time between battles. Every field has a default. */
export const voyageFields = {}

/** The log entries that voyages and rests write. */
export const voyageEntries = [] as const
