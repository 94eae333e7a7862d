import { z } from 'zod'
import { nameSchema } from '../validate'

export const ARTILLERY = ['none', 'mundane', 'magical'] as const
export type Artillery = (typeof ARTILLERY)[number]

/** The guns of one kind on each vessel of a unit. */
export const armamentSchema = z.strictObject({
  name: nameSchema,
  count: z.int().min(1).max(1000).default(1),
  artillery: z.enum(ARTILLERY).default('mundane'),
})
export type Armament = z.output<typeof armamentSchema>
