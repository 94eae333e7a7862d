import { z } from 'zod'
import { unitSchema } from '../fleet/unit'
import { MOST_FLYERS } from '../skirmish/rules'
import { setupSchema } from '../skirmish/setup'
import { idSchema, nameSchema } from '../validate'

/** A fleet on its travels, and the creatures that it has sighted. */
export const encounterSchema = setupSchema.pick({ name: true, separation: true, altitude: true, wind: true }).extend({
  fleetId: idSchema,
  /** A catalogue id or name, or the DM's own statistics. */
  creature: z.union([nameSchema, unitSchema]),
  count: z.int().min(1).max(MOST_FLYERS),
})
export type Encounter = z.output<typeof encounterSchema>
