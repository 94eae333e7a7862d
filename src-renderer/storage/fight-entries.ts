// The fight on the table is read at every round and every die, so its latest entries stay in memory.
import { isFightEntry, type FightEntry } from '@shared/ipc/fight-details'
import type { LogEntry } from '@shared/log/entry'
import { LatelyUsed } from '@shared/skirmish/stored/lately-used'
import { sendOnce } from '../ipc/packed-request'

const held = new LatelyUsed<string, FightEntry>(({ detail }) => detail)
const keyOf = (campaignId: string, id: number): string => `${campaignId}/${id}`

export const heldEntry = (campaignId: string, id: number): LogEntry | undefined => held.get(keyOf(campaignId, id))

/** The entries must be as the database now has them. */
export function holdEntries(campaignId: string, entries: readonly LogEntry[]): void {
  for (const entry of entries.filter(isFightEntry)) {
    sendOnce(entry.detail)
    held.set(keyOf(campaignId, entry.id), entry)
  }
}

export function releaseEntries(campaignId: string, ids: readonly number[]): void {
  for (const id of ids) held.delete(keyOf(campaignId, id))
}

export const releaseAllEntries = (): void => held.clear()
