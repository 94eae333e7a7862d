import type { InputError } from '@shared/input-error'
import type { Backup } from './backup-folder'
import { loadCampaignFile, loadJson } from './campaign-file'
import { replayJournal, type CampaignAtRevision } from './journal'

/** A backup with every change beside it that is whole. `fault` names what was not. */
export async function openBackup({
  path,
  revision,
  journal,
  changes,
}: Backup): Promise<CampaignAtRevision & { fault?: InputError }> {
  const alone = { file: await loadCampaignFile(path), revision }
  if (journal) return replayJournal(alone, journal.path, journal.bytes)
  if (!changes) return alone
  const { upgradeBackup } = await import('../upgrade/upgrade')
  const asStored = await loadJson(path, (value) => value)
  return loadJson(changes.path, (value) => upgradeBackup(asStored, value)).catch((error: unknown) => ({
    ...alone,
    fault: error as InputError,
  }))
}

/** A campaign file, ready to be written as a backup. */
export interface WholeCopy {
  readonly name: string
  readonly revision: number
  readonly contents: Uint8Array
}

export const wholeCopyOf = ({ file, revision }: CampaignAtRevision): WholeCopy => ({
  name: file.campaign.name,
  revision,
  contents: new TextEncoder().encode(JSON.stringify(file)),
})

/** A backup and its journal as one file. With a long log this is slow, so the app does it on another thread. */
export async function compactBackup(backup: Backup): Promise<WholeCopy> {
  const opened = await openBackup(backup)
  if (opened.fault) throw opened.fault
  return wholeCopyOf(opened)
}
