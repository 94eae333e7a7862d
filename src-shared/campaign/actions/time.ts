import { z } from 'zod'
import { dateSchema } from '../../calendar'
import { daysSchema, waitSchema } from '../../time/condition'
import { idSchema } from '../../validate'

export const timeActions = [
  z.strictObject({ type: z.literal('time.advance'), days: daysSchema }),
  /** Corrects the calendar. No time passes. */
  z.strictObject({ type: z.literal('time.setDate'), date: dateSchema }),
  z.strictObject({ type: z.literal('time.setRepairRate'), percent: z.int().min(0).max(100) }),
  z.strictObject({ type: z.literal('time.setWait'), fleetId: idSchema, wait: waitSchema, days: daysSchema }),
  z.strictObject({ type: z.literal('prize.take'), fleetId: idSchema }),
  z.strictObject({ type: z.literal('prize.release'), fleetId: idSchema }),
] as const
