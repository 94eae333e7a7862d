import { CAMPAIGN_VERSION } from '@shared/campaign/campaign'
import type { EntryRequest } from '@shared/campaign/entries-needed'
import type { EntryHeader, LogEntry } from '@shared/log/entry'
import { ENTRY_KINDS } from '@shared/log/kinds'
import { Dexie } from 'dexie'
import { database, keysUnder, type HeaderRow } from './database'
import { heldEntry, holdEntries, releaseEntries } from './fight-entries'

const keysOf = (campaignId: string, ids: readonly number[]): [string, number][] => ids.map((id) => [campaignId, id])

export const headerOf = ({ campaignId, version, listedOn, ...header }: HeaderRow): EntryHeader => header

function readWhole(campaignId: string, readRows: () => Promise<HeaderRow[]>): Promise<LogEntry[]> {
  return database.transaction('r', [database.headers, database.details], async () => {
    const rows = await readRows()
    const details = await database.details.bulkGet(rows.map(({ id }) => [campaignId, id]))
    return rows.map((row, index) => {
      const stored = details[index]
      return { ...headerOf(row), ...(stored && { detail: stored.detail }) } as LogEntry
    })
  })
}

const readRows = async (campaignId: string, ids: readonly number[]): Promise<HeaderRow[]> =>
  (await database.headers.bulkGet(keysOf(campaignId, ids))).filter((row) => row !== undefined)

/** Whole entries, in the order asked for. Ids that have none are skipped. */
export const readEntries = (campaignId: string, ids: readonly number[]): Promise<LogEntry[]> =>
  readWhole(campaignId, () => readRows(campaignId, ids))

/** The same outside any transaction. Those of a fight are read from the database only if they are no longer held. */
export async function recallEntries(campaignId: string, ids: readonly number[]): Promise<LogEntry[]> {
  const found = new Map(ids.map((id) => [id, heldEntry(campaignId, id)]))
  const missing = ids.filter((id) => !found.get(id))
  if (missing.length > 0) {
    // Held within the transaction, so that no write can come between.
    await database.transaction('r', [database.headers, database.details], async () => {
      const entries = await readEntries(campaignId, missing)
      holdEntries(campaignId, entries)
      for (const entry of entries) found.set(entry.id, entry)
    })
  }
  return ids.flatMap((id) => found.get(id) ?? [])
}

/** Every entry with a higher id than `after`, in the order written. */
export const readEntriesAfter = (campaignId: string, after: number): Promise<LogEntry[]> =>
  readWhole(campaignId, () =>
    database.headers.where('[campaignId+id]').between([campaignId, after], [campaignId, Dexie.maxKey], false).toArray(),
  )

async function readStoryRows(campaignId: string, storyId: number): Promise<HeaderRow[]> {
  const first = await readRows(campaignId, [storyId])
  const rest = await database.headers
    .where('[campaignId+storyId+id]')
    .between(...keysUnder(campaignId, storyId))
    .toArray()
  return [...first, ...rest.filter(({ id }) => id !== storyId)]
}

/** Every entry of a battle, skirmish or voyage, its first included, in the order written. */
export const readStory = (campaignId: string, storyId: number): Promise<LogEntry[]> =>
  readWhole(campaignId, () => readStoryRows(campaignId, storyId))

export const readStoryHeaders = async (campaignId: string, storyId: number): Promise<EntryHeader[]> =>
  (await readStoryRows(campaignId, storyId)).map(headerOf)

export async function readRequested(campaignId: string, { ids, after }: EntryRequest): Promise<LogEntry[]> {
  const earlier = ids.filter((id) => id <= (after ?? Infinity))
  return [
    ...(await recallEntries(campaignId, earlier)),
    ...(after === undefined ? [] : await readEntriesAfter(campaignId, after)),
  ]
}

export async function writeEntries(campaignId: string, entries: readonly LogEntry[]): Promise<void> {
  const stamp = { campaignId, version: CAMPAIGN_VERSION }
  releaseEntries(
    campaignId,
    entries.map(({ id }) => id),
  )
  const headers = entries.map(({ detail, ...header }) => ({
    ...header,
    ...stamp,
    listedOn: ENTRY_KINDS[header.kind].topic ? header.date : undefined,
  }))
  const details = entries.flatMap(({ id, detail }) => (detail ? { ...stamp, id, detail } : []))
  await Promise.all([database.headers.bulkPut(headers), database.details.bulkPut(details)])
}

export async function removeEntries(campaignId: string, ids: readonly number[]): Promise<void> {
  releaseEntries(campaignId, ids)
  await database.headers.bulkDelete(keysOf(campaignId, ids))
  await database.details.bulkDelete(keysOf(campaignId, ids))
}
