import type { EntryHeader } from '@shared/log/entry'
import { database, keysUnder, type HeaderRow } from './database'
import { headerOf } from './entries'

const LISTED = '[campaignId+listedOn+id]'

// Read in batches, so that the screen's other reads can get in between.
const BATCH = 1000

/** The headers of the campaign last read, kept because reading them all takes longer than searching them. */
let held: { campaignId: string; byId: Promise<Map<number, EntryHeader>>; staleIds: Set<number> } | undefined

function markStale({ campaignId, id, listedOn }: HeaderRow): void {
  if (listedOn !== undefined && held?.campaignId === campaignId) held.staleIds.add(id)
}
database.headers.hook('creating', (_key, row) => markStale(row))
database.headers.hook('updating', (_changes, _key, row) => markStale(row))
database.headers.hook('deleting', (_key, row?: HeaderRow) => row && markStale(row))

async function readAll(campaignId: string): Promise<Map<number, EntryHeader>> {
  const byId = new Map<number, EntryHeader>()
  const [first, last] = keysUnder(campaignId)
  for (let after = first; ;) {
    const batch = await database.headers.where(LISTED).between(after, last, false).limit(BATCH).toArray()
    for (const row of batch) byId.set(row.id, headerOf(row))
    if (batch.length < BATCH) return byId
    after = [campaignId, batch.at(-1)?.listedOn, batch.at(-1)?.id]
  }
}

/** Every header that the chronicle lists, oldest first. After the first call it reads only those that have changed. */
export async function allHeaders(campaignId: string): Promise<EntryHeader[]> {
  if (held?.campaignId !== campaignId) held = { campaignId, byId: readAll(campaignId), staleIds: new Set() }
  const { staleIds } = held
  try {
    const byId = await held.byId
    const ids = [...staleIds]
    staleIds.clear()
    const rows = await database.headers.bulkGet(ids.map((id) => [campaignId, id]))
    for (const id of ids) byId.delete(id)
    for (const row of rows) if (row?.listedOn !== undefined) byId.set(row.id, headerOf(row))
    return [...byId.values()].sort((first, second) => first.date - second.date || first.id - second.id)
  } catch (error) {
    held = undefined
    throw error
  }
}

/** The latest few headers, oldest first. It takes as long in a long log as in a short one. */
export async function latestHeaders(campaignId: string, count: number): Promise<EntryHeader[]> {
  const byDate = database.headers.where(LISTED).between(...keysUnder(campaignId))
  return (await byDate.reverse().limit(count).toArray()).reverse().map(headerOf)
}
