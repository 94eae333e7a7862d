import type { Campaign } from '@shared/campaign/campaign'
import type { HistoryStep } from '@shared/campaign/difference'
import type { CampaignSize } from '@shared/campaign/size'
import type { EntryHeader, LogEntry } from '@shared/log/entry'
import { Dexie, type DexieOptions, type Table } from 'dexie'

/** Every row has a `version`, which is that of its campaign. Those that 1.0.0 stored have none. */
interface Row {
  readonly campaignId: string
  readonly version: number
}

export interface StepRow extends Row, HistoryStep {
  readonly position?: number
}

/** `revision` goes up with every write. Backups carry it too, which tells whether they or the database are ahead. */
export interface RevisionRow extends Row, CampaignSize {
  readonly revision: number
  readonly line?: string
}

/** `listedOn` is the date of an entry that the chronicle lists. The others lack it, and so are not in its index. */
export type HeaderRow = EntryHeader & Row & { listedOn?: number }

/** A force's long list of units, which its campaign's row holds empty. As text, it is stored several times faster. */
export interface UnitListRow extends Row {
  readonly forceId: string
  readonly json: string
}
export type UnitListKey = [campaignId: string, forceId: string]

type EntryKey = [campaignId: string, id: number]

// Once closed it stays closed, so that work is refused rather than left waiting for a reopening that may never come.
const OPTIONS: DexieOptions = { autoOpen: false, chromeTransactionDurability: 'strict' }

/** A log entry is stored in two halves, so that the chronicle can list and search without reading any detail. */
export const database = new Dexie('skymarshal', OPTIONS) as Dexie & {
  campaigns: Table<Campaign, string>
  unitLists: Table<UnitListRow, UnitListKey>
  headers: Table<HeaderRow, EntryKey>
  details: Table<Row & { id: number; detail: LogEntry['detail'] }, EntryKey>
  steps: Table<StepRow, number>
  revisions: Table<RevisionRow, string>
}

// A released version is never edited: a change of indexes is a further version. Rows are upgraded at launch.
database.version(1).stores({
  campaigns: 'id',
  headers: '[campaignId+id], [campaignId+date+id]',
  details: '[campaignId+id]',
  steps: '++position, [campaignId+stack]',
  revisions: 'campaignId',
})
database.version(2).stores({
  headers: '[campaignId+id], [campaignId+listedOn+id], [campaignId+storyId+id]',
  unitLists: '[campaignId+forceId]',
})

/** Dexie wraps the browser's error in its own, whose message says the same thing twice. */
export const rootCause = (error: unknown): unknown =>
  error instanceof Dexie.DexieError && error.inner ? rootCause(error.inner) : error

/** The bounds of every key that begins with these parts, for `between`. */
export const keysUnder = (...parts: (string | number)[]): [unknown[], unknown[]] => [
  [...parts, Dexie.minKey],
  [...parts, Dexie.maxKey],
]
