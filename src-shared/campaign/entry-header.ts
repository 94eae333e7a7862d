import { z } from 'zod'
import { dateSchema } from '../calendar'
import { fatigueSchema } from '../fleet/fleet'
import { idSchema, notesSchema } from '../validate'

/** A campaign fleet as an entry left it, and what the entry cost it. */
const fleetMarkSchema = z.object({
  id: idSchema,
  name: z.string(),
  hull: z.int(),
  people: z.int(),
  fatigue: fatigueSchema,
  hullLost: z.int(),
  peopleLost: z.int(),
})
export type FleetMark = z.output<typeof fleetMarkSchema>

/** The small part of every log entry: enough to list, search and chart it. Each kind adds `kind` and `detail`. */
export const entryHeaderSchema = z.object({
  /** Counts up within a campaign. */
  id: z.int().min(1),
  date: dateSchema,
  title: z.string(),
  summary: z.string(),
  notes: notesSchema.optional(),
  fleets: z.array(fleetMarkSchema),
})
