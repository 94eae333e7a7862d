// A round of 2,000 flyers is 2 MB, and is wanted for its backup, its picture, the players' screen and the next round.
// So the detail of a fight's entry crosses once, under a number, and afterwards only the number does.
import { isPlainObject } from 'es-toolkit'
import { z } from 'zod'
import type { EntryOf, LogEntry } from '../log/entry'

export type FightEntry = EntryOf<'skirmish-start' | 'skirmish-step' | 'skirmish'>

export const isFightEntry = (entry: Partial<Pick<LogEntry, 'kind'>>): entry is FightEntry =>
  entry.kind === 'skirmish-start' || entry.kind === 'skirmish-step' || entry.kind === 'skirmish'

/** It stands in an entry's `detail`. The page counts its numbers up, and the main process down from -1. */
export const detailReferenceSchema = z.strictObject({ detailNumber: z.int(), whole: z.unknown().optional() })
export type DetailReference = z.output<typeof detailReferenceSchema>

export const referenceIn = (detail: unknown): DetailReference | undefined =>
  isPlainObject(detail) && 'detailNumber' in detail ? detailReferenceSchema.safeParse(detail).data : undefined

/** Something with `entries` or a `log`, or with a `change` that has them, with the details of a fight replaced. */
export function withDetailsReplaced(payload: unknown, replace: (entry: FightEntry) => unknown): unknown {
  if (!isPlainObject(payload)) return payload
  if (isPlainObject(payload.change)) return { ...payload, change: withDetailsReplaced(payload.change, replace) }
  const key = 'entries' in payload ? 'entries' : 'log'
  const entries: unknown = payload[key]
  if (!Array.isArray(entries)) return payload
  const withDetail = (entry: unknown): unknown =>
    isPlainObject(entry) && isFightEntry(entry) ? { ...entry, detail: replace(entry) } : entry
  return { ...payload, [key]: entries.map(withDetail) }
}
