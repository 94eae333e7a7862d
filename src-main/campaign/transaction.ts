import type { Campaign } from '@shared/campaign/campaign'
import { InputError } from '@shared/input-error'
import { logEntrySchema, type EntryKind, type EntryOf, type LogEntry, type NewEntry } from '@shared/log/entry'
import { ENTRY_KINDS } from '@shared/log/kinds'
import { validate } from '@shared/validate'
import { memoize } from 'es-toolkit'
import { current, isDraft, type Draft } from 'immer'
import { z } from 'zod'

/**
 * A part of the campaign as plain data, which the rules read far faster than a draft. It shares its insides with the
 * campaign as it was, so whatever is built from it and stored must be replaced, never changed in place.
 */
export const snapshot = <Value>(value: Value): Value => (isDraft(value) ? current(value as Draft<Value>) : value)

/** A year of war writes these by the thousand, which repays compiling their schemas. */
const DAILY_KINDS: readonly EntryKind[] = ['voyage-day', 'recovery', 'encounter', 'contact', 'contact-end']

const schemaFor = memoize((kind: EntryKind): z.ZodType<LogEntry> =>
  DAILY_KINDS.includes(kind) ? z.compile(z.getDiscriminatedOption(logEntrySchema, kind)) : logEntrySchema,
)

/** Stops an action, to be tried again with these entries too. */
export class MoreEntriesNeeded extends Error {
  constructor(readonly ids: readonly number[]) {
    super(`The log entries ${ids.join(', ')} are needed`)
  }
}

/** One action under way: a draft of the campaign to write to, and what is to go in the log. */
export class Transaction {
  /** `given` are the entries that `entriesNeeded` asked for. */
  constructor(
    readonly campaign: Campaign,
    readonly given: readonly LogEntry[],
    readonly written = new Map<number, LogEntry>(),
    readonly removed = new Set<number>(),
    readonly notices: string[] = [],
  ) {}

  /** The same action, working on a copy of the campaign. */
  on(copy: Campaign): Transaction {
    return new Transaction(copy, this.given, this.written, this.removed, this.notices)
  }

  /** Ids and dice keys come from these numbers, so undo repeats them. */
  takeNumber(kind: string): number {
    return (this.campaign.counters[kind] = (this.campaign.counters[kind] ?? 0) + 1)
  }

  newId(kind: string): string {
    return `${kind}-${this.takeNumber(kind)}`
  }

  /** Gives the new entry's id. */
  log(entry: NewEntry): number {
    const { campaign } = this
    const [entryId, date] = [this.takeNumber('entry'), entry.date ?? campaign.date]
    this.rewrite({ ...entry, id: entryId, date })
    campaign.lastEditId = null
    if (ENTRY_KINDS[entry.kind].isPlay) campaign.lastPlayed = { entryId, date }
    return entryId
  }

  /** Checking the entry also copies it out of the draft. */
  rewrite(entry: LogEntry): void {
    this.written.set(entry.id, validate(schemaFor(entry.kind), entry))
  }

  remove(entryId: number): void {
    if (!this.written.delete(entryId) || this.given.some(({ id }) => id === entryId)) this.removed.add(entryId)
  }

  findEntry(entryId: number | null): LogEntry | undefined {
    return entryId === null ? undefined : (this.written.get(entryId) ?? this.given.find(({ id }) => id === entryId))
  }

  entry<Kind extends EntryKind = EntryKind>(entryId: number, ...kinds: Kind[]): EntryOf<Kind> {
    const entry = this.findEntry(entryId)
    if (!entry) throw new InputError('That entry is no longer in the log')
    if (kinds.length > 0 && !kinds.some((kind) => kind === entry.kind)) {
      throw new InputError(`That can be done only to an entry of the kind ${kinds.join(' or ')}`)
    }
    return entry as EntryOf<Kind>
  }

  /** For entries that `entriesNeeded` cannot foresee. */
  require(entryIds: readonly number[]): void {
    const given = new Set(this.given.map(({ id }) => id))
    const missing = entryIds.filter((id) => !given.has(id) && !this.written.has(id))
    if (missing.length > 0) throw new MoreEntriesNeeded(missing)
  }

  notify(text: string): void {
    this.notices.push(text)
  }
}

/** A function for each action of one family. It gives the step's label, or throws an InputError to refuse. */
export type Reducers<Schemas extends readonly z.ZodType<{ type: string }>[]> = {
  [One in z.output<Schemas[number]> as One['type']]: (tx: Transaction, action: One) => string
}
