import { CAMPAIGN_VERSION } from '@shared/campaign/campaign'
import { InputError, messageOf } from '@shared/input-error'
import type { BackupListing, NewestBackup } from '@shared/ipc/campaign-calls'
import { call } from '../ipc/call'
import { backupKeeper } from './backup-keeper.svelte'
import {
  addCampaign,
  isCurrent,
  listCampaigns,
  newLine,
  readCampaignFile,
  readDescent,
  setLine,
  type CampaignListing,
  type Descent,
} from './campaigns'
import { rootCause } from './database'
import { recover } from './history'
import { RestoreReport } from './restore-report'
import { removeOldSetUps, upgradeCampaign } from './upgrade'

/** For a campaign that may lack something that its backups hold: they must all be kept. */
async function partFromBackups(campaignId: string): Promise<void> {
  backupKeeper.noteBehind(campaignId)
  await setLine(campaignId, newLine())
}

type Standing = [inDatabase: Descent, inBackups: NewestBackup]

const standingOf = (id: string): Promise<Standing> => Promise.all([readDescent(id), call('backup.newest', id)])

async function reconcile({ id, name }: CampaignListing, standing: Standing, report: RestoreReport): Promise<void> {
  const [{ revision, line }, { whole, passedOver, inDatabase }] = standing
  if (whole && whole.revision > revision) {
    const { file, ...backup } = await call('backup.read', { campaignId: id })
    await recover(await readCampaignFile(id), file, { revision: backup.revision, line: backup.line ?? newLine() })
    backupKeeper.noteBehind(id)
    report.news.push(
      `The database had lost the latest changes to ${file.campaign.name}. They are back, from its backup.`,
    )
  } else if (whole?.revision !== revision || whole.line !== line || !inDatabase) {
    backupKeeper.noteBehind(id)
  }
  if (passedOver.length > 0) {
    await partFromBackups(id)
    report.noteUnchecked(name, passedOver)
  }
}

async function bringBack(campaignId: string, report: RestoreReport): Promise<void> {
  const backup = await call('backup.read', { campaignId })
  await addCampaign(backup.file, { revision: await firstRevision(campaignId), line: backup.line ?? newLine() })
  backupKeeper.noteBehind(campaignId)
  report.news.push(`The database had lost ${backup.file.campaign.name}. It is back, from its backup.`)
  report.notePassedOver(backup)
}

async function bringBackLost(
  backedUp: readonly BackupListing[],
  stored: readonly CampaignListing[],
  lastOpenId: string | null,
  report: RestoreReport,
): Promise<void> {
  for (const { campaignId, name, inDatabase } of backedUp) {
    // The open campaign cannot be deleted, so if it is missing it was lost, whatever its backups record.
    const expected = inDatabase || campaignId === lastOpenId
    if (!expected || stored.some(({ id }) => id === campaignId)) continue
    await bringBack(campaignId, report).catch(async (error: unknown) => {
      report.faults.push(`The database has lost ${name}, and it could not be brought back. ${messageOf(error)}`)
      // Damaged backups are reported once. A database that could not be written is tried again at the next launch.
      if (error instanceof InputError) await call('backup.retire', campaignId)
    })
  }
}

/** Gives the ids of those that it upgraded. */
async function upgradeOutdated(stored: readonly CampaignListing[], report: RestoreReport): Promise<string[]> {
  const upgradedIds: string[] = []
  for (const listing of stored.filter(({ version }) => version < CAMPAIGN_VERSION)) {
    try {
      await upgradeCampaign(listing, report)
      upgradedIds.push(listing.id)
    } catch (error) {
      report.faults.push(`${listing.name} was not upgraded, and is left as it was. ${messageOf(rootCause(error))}`)
    }
  }
  return upgradedIds
}

/**
 * Brings the database and the backups level at launch. A crash between their two writes leaves the backup behind, and
 * a write cut short can make Chromium drop later ones from the database without a word. Gives the campaigns then stored.
 */
export async function reconcileWithBackups(lastOpenId: string | null): Promise<CampaignListing[]> {
  const report = new RestoreReport()
  const noteFault = (error: unknown): void => void report.faults.push(messageOf(error))
  const found = await listCampaigns()
  const upgradedIds = await upgradeOutdated(found, report)
  const stored = upgradedIds.length > 0 ? await listCampaigns() : found
  // All are compared at once, and any that differ are mended one at a time.
  const checks = stored.filter(isCurrent).map((listing) => ({ listing, standing: standingOf(listing.id) }))
  const backups = call('backup.list', null)
  await Promise.allSettled([backups, ...checks.map(({ standing }) => standing)])
  for (const { listing, standing } of checks) {
    await standing
      .then((known) => reconcile(listing, known, report))
      .catch(async (error: unknown) => {
        report.noteUnchecked(listing.name, [messageOf(error)])
        await partFromBackups(listing.id).catch(noteFault)
      })
  }
  // An empty database has a screen of its own.
  if (stored.length > 0)
    await backups.then(({ campaigns }) => bringBackLost(campaigns, stored, lastOpenId, report)).catch(noteFault)
  await backupKeeper.flush()
  if (!backupKeeper.failure) upgradedIds.forEach(removeOldSetUps)
  report.show()
  // Whatever else changed a campaign is in the report.
  return report.news.length + report.faults.length > 0 ? listCampaigns() : stored
}

/** A campaign that comes back must not look older than the backups that it left. */
export async function firstRevision(campaignId: string): Promise<number> {
  // A backup folder that cannot be read must not stop an import.
  const backups = await call('backup.newest', campaignId).catch(() => undefined)
  return (backups?.highestRevision ?? 0) + 1
}
