import type { EntryKind, EntryOf } from '@shared/campaign/log-entry'
import type { Audience, Block } from '@shared/report/report'

/** The body of the report on each of these kinds of log entry. */
export type EntryWriters<Kind extends EntryKind> = {
  [One in Kind]: (entry: EntryOf<One>, audience: Audience) => Block[]
}
