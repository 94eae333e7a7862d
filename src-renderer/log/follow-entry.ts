import type { LogEntry } from '@shared/campaign/log-entry'
import { follow, type Query } from '../ipc/query.svelte'
import { readEntries } from '../storage/entries'
import { workspace } from '../storage/workspace.svelte'

/** One entry of the open campaign's log, read again whenever the log changes. */
export function followEntry(entryId: () => number): Query<LogEntry | undefined> {
  const campaignId = workspace.campaign.id
  return follow(() => {
    const wanted = { id: entryId(), revision: workspace.logRevision }
    return async () => (await readEntries(campaignId, [wanted.id]))[0]
  })
}
