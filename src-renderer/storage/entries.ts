import type { LogEntry } from '@shared/campaign/log-entry'
import { database } from './database'

const keysOf = (campaignId: string, ids: readonly number[]): [string, number][] => ids.map((id) => [campaignId, id])

/** Whole entries, in the order asked for. Ids that have none are skipped. */
export function readEntries(campaignId: string, ids: readonly number[]): Promise<LogEntry[]> {
  const { headers, details } = database
  return database.transaction('r', [headers, details], async () => {
    const keys = keysOf(campaignId, ids)
    const [headerRows, detailRows] = await Promise.all([headers.bulkGet(keys), details.bulkGet(keys)])
    return headerRows.flatMap((row, index) => {
      if (!row) return []
      const { campaignId: owner, ...header } = row
      return { ...header, detail: detailRows[index]?.detail } as LogEntry
    })
  })
}

export async function writeEntries(campaignId: string, entries: readonly LogEntry[]): Promise<void> {
  await database.headers.bulkPut(entries.map(({ detail, ...header }) => ({ ...header, campaignId })))
  await database.details.bulkPut(entries.map(({ id, detail }) => ({ campaignId, id, detail })))
}

export async function removeEntries(campaignId: string, ids: readonly number[]): Promise<void> {
  await database.headers.bulkDelete(keysOf(campaignId, ids))
  await database.details.bulkDelete(keysOf(campaignId, ids))
}
