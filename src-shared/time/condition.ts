import { z } from 'zod'
import { dateSchema, DAYS_IN_YEAR } from '../calendar'
import { idSchema } from '../validate'

export const MOST_DAYS_AT_ONCE = 100 * DAYS_IN_YEAR
export const daysSchema = z.int().min(1).max(MOST_DAYS_AT_ONCE)

/** What a fleet is waiting for. Each wait is in days from today, so that setting the date disturbs none. */
export const conditionSchema = z.strictObject({
  fatigueEasesIn: daysSchema.optional(),
  /** The wounded of each fight return together. */
  wounded: z.array(z.strictObject({ count: z.int().min(1), returnIn: daysSchema })).default([]),
  homeIn: daysSchema.optional(),
  /** The fleet that it surrendered to. */
  captorId: idSchema.optional(),
  /** Days of repair so far, by which parts of a hull point or Hit Die add up. */
  daysMending: z.int().min(0).default(0),
  /** By unit id: the most hull points that one of its ships has had patched since it was last in port. */
  patched: z.record(z.string(), z.int().min(1)).default({}),
})
export type Condition = z.output<typeof conditionSchema>

export const AT_EASE: Condition = { wounded: [], daysMending: 0, patched: {} }

/** A victory or a rout won in play, kept until it lapses. */
export const datedRecordSchema = z.strictObject({
  fleetId: idSchema,
  record: z.enum(['victories', 'routs']),
  date: dateSchema,
})
export type DatedRecord = z.output<typeof datedRecordSchema>

/** Names one wait of a fleet: its fatigue, its way home, or an index into `wounded`. */
export const waitSchema = z.union([z.enum(['fatigue', 'home']), z.int().min(0)])

/** A rolled wait, which the DM may change. */
export interface Prospect {
  readonly fleetId: string
  readonly wait: z.output<typeof waitSchema>
  readonly label: string
  readonly days: number
}

/** What passing some time would do. */
export interface Outlook {
  readonly prospects: readonly Prospect[]
  readonly news: readonly { readonly date: number; readonly text: string }[]
}
