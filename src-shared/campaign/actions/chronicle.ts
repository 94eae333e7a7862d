import { z } from 'zod'
import { idSchema, nameSchema, notesSchema } from '../../validate'
import { logEntrySchema } from '../log-entry'

export const chronicleActions = [
  z.strictObject({ type: z.literal('chronicle.annotate'), entry: logEntrySchema, notes: notesSchema }),
  z.strictObject({
    type: z.literal('chronicle.addEvent'),
    title: nameSchema,
    summary: notesSchema,
    fleetIds: z.array(idSchema),
  }),
  z.strictObject({ type: z.literal('chronicle.deleteEvent'), entry: logEntrySchema }),
] as const
