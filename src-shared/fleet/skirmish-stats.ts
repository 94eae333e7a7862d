import { z } from 'zod'

/** What a skirmish needs to know of a unit beyond its mass-battle figures. */
export const skirmishStatsSchema = z.strictObject({})
export type SkirmishStats = z.output<typeof skirmishStatsSchema>
