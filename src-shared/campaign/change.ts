import type { Campaign } from './campaign'
import type { LogEntry } from './log-entry'

/** What an action does. It is stored in one transaction, and undone as one step. */
export interface Change {
  /** Completes "Undo …", as in "delete Heldannic wing". */
  readonly label: string
  readonly campaign: Campaign
  /** New entries, or new versions of old ones. A version without notes keeps the notes it had. */
  readonly entries?: readonly LogEntry[]
  /** The ids of entries to delete. */
  readonly removedEntries?: readonly number[]
}
