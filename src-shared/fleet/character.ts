import { z } from 'zod'
import { nameSchema } from '../validate'

/** A named person aboard a vessel. Characters add nothing to a mass-battle rating, and only the DM can kill one there. */
export const characterSchema = z.strictObject({
  name: nameSchema,
  level: z.int().min(0).max(36).default(1),
})
export type Character = z.output<typeof characterSchema>
