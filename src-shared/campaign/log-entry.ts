import { z } from 'zod'
import { engagementSchema } from '../battle/engagement'
import { entryHeaderSchema } from './entry-header'
import { skirmishEntries } from './skirmish-fields'
import { voyageEntries } from './voyage-fields'

export const logEntrySchema = z.discriminatedUnion('kind', [
  entryHeaderSchema.extend({ kind: z.literal('battle'), detail: engagementSchema }),
  // Anything whose summary says it all, such as a capture.
  entryHeaderSchema.extend({ kind: z.literal('event'), detail: z.null() }),
  ...skirmishEntries,
  ...voyageEntries,
])
export type LogEntry = z.output<typeof logEntrySchema>
export type EntryKind = LogEntry['kind']
export type EntryOf<Kind extends EntryKind> = Extract<LogEntry, { kind: Kind }>
export type EntryHeader = Omit<LogEntry, 'detail'>
