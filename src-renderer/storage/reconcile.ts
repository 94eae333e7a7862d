import { messageOf } from '@shared/input-error'
import { call } from '../ipc/call'
import { notify, notifyError } from '../ui/notices.svelte'
import { backupKeeper } from './backup-keeper.svelte'
import { addCampaign, readCampaignFile } from './campaigns'
import { database } from './database'
import { recover } from './history'

async function reconcile(campaignId: string, revision: number): Promise<void> {
  const backup = await call('backup.newest', campaignId)
  if (backup === null || backup.revision < revision) {
    backupKeeper.noteWhole(campaignId)
  } else if (backup.revision > revision) {
    const stored = await readCampaignFile(campaignId)
    const changes = await call('backup.changesSince', stored)
    await recover(stored.campaign, changes)
    notify(`The database had lost the latest changes to ${changes.campaign.name}. They are back, from its backup.`)
  }
}

async function bringBack(campaignId: string): Promise<void> {
  const backup = await call('backup.newest', campaignId)
  if (!backup) return
  const file = await call('backup.read', { campaignId, savedAt: backup.savedAt })
  await addCampaign(file, backup.revision)
  notify(`The database had lost ${file.campaign.name}. It is back, from its backup.`)
}

function reportUnchecked(error: unknown): void {
  notifyError(
    `A campaign could not be checked against its backup. If anything is missing, restore the backup from the Campaign screen. ${messageOf(error)}`,
  )
}

/**
 * Brings the database and the backups level at launch. A crash between their two writes leaves the backup behind, and
 * a write cut short can make Chromium drop later ones from the database without a word.
 */
export async function reconcileWithBackups(lastOpenId: string | null): Promise<void> {
  const stored = await database.revisions.toArray()
  for (const { campaignId, revision } of stored) await reconcile(campaignId, revision).catch(reportUnchecked)
  // The open campaign cannot be deleted, so if it is missing it was lost. An empty database has a screen of its own.
  if (lastOpenId !== null && stored.length > 0 && !stored.some(({ campaignId }) => campaignId === lastOpenId)) {
    await bringBack(lastOpenId).catch(reportUnchecked)
  }
  await backupKeeper.flush()
}

/** A campaign that comes back must not look older than the backups that it left. */
export async function firstRevision(campaignId: string): Promise<number> {
  // An unreadable backup must not stop an earlier one from being restored.
  const backup = await call('backup.newest', campaignId).catch(() => null)
  return (backup?.revision ?? 0) + 1
}
