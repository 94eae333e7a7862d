import { z } from 'zod'
import { unitSchema } from '../fleet/unit'
import { MOST_FLYERS } from '../skirmish/rules'
import { setupSchema } from '../skirmish/setup'
import { idSchema, nameSchema } from '../validate'

/** Travellers, who are a campaign fleet or else a party, and the creatures that they have sighted. */
export const encounterSchema = setupSchema.pick({ name: true, separation: true, altitude: true, wind: true }).extend({
  fleetId: idSchema.optional(),
  party: z.strictObject({ name: nameSchema, units: z.array(unitSchema) }).optional(),
  /** A catalogue id or name. */
  creature: nameSchema,
  count: z.int().min(1).max(MOST_FLYERS),
})
export type Encounter = z.output<typeof encounterSchema>
