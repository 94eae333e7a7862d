import { messageOf } from '@shared/input-error'
import type { BackupListing } from '@shared/ipc/campaign-calls'
import { imageOf } from '@shared/war-map/war-map'
import { call } from '../ipc/call'
import { goTo } from '../shell/navigation.svelte'
import { readAsStored } from '../storage/as-stored'
import { readCampaignFile, type CampaignListing } from '../storage/campaigns'
import { RestoreReport } from '../storage/restore-report'
import { workspace } from '../storage/workspace.svelte'
import { notify, notifyError, notifySaved } from '../ui/notices.svelte'
import { welcome } from './welcome'

/** The name of the open campaign's image, if that is missing or damaged. */
async function missingImage(): Promise<string | undefined> {
  const image = imageOf(workspace.campaign.map)
  return image && !(await call('map.hasImage', image.imageId)) ? image.name : undefined
}

export async function exportCampaign(): Promise<void> {
  const { id } = await workspace.caughtUp()
  const [file, missing] = await Promise.all([readCampaignFile(id), missingImage()])
  const saving = call('campaign.export', file)
  await notifySaved(saving)
  const path = await saving
  if (path !== null && missing) {
    notifyError(
      `Saved ${path} without the map’s image, ${missing}, which is missing. Choose it again on the Map screen.`,
    )
  }
}

export async function exportAsStored(listing: CampaignListing): Promise<void> {
  await notifySaved(call('campaign.exportAsStored', await readAsStored(listing)))
}

export async function importCampaign(): Promise<void> {
  const file = await call('campaign.import', null)
  if (!file) return
  await workspace.add(file)
  const [{ name }, missing] = [workspace.campaign, await missingImage()]
  if (!missing) notify(`Imported ${name}`)
  else notifyError(`Imported ${name}, but the file has no whole copy of ${missing}. Choose it again on the Map screen.`)
}

/** Restores the newest whole state of each campaign, whatever becomes of the others. The first is left open. */
export async function restoreBackups(
  wanted: readonly (Pick<BackupListing, 'campaignId' | 'name'> & { savedAt?: number })[],
): Promise<void> {
  const report = new RestoreReport()
  const restored: string[] = []
  for (const { campaignId, name, savedAt } of wanted.toReversed()) {
    try {
      const backup = await call('backup.read', { campaignId, savedAt })
      await workspace.add(backup.file, backup.line)
      restored.unshift(workspace.campaign.name)
      report.notePassedOver(backup)
    } catch (error) {
      report.faults.push(`${name} was not restored. ${messageOf(error)}`)
    }
  }
  if (restored.length > 0) report.news.push(`Restored ${restored.join(', ')}`)
  report.show()
}

export async function startSample(): Promise<void> {
  const sample = await call('campaign.sample', null)
  goTo(sample.campaign.map ? 'map' : 'battle')
  await workspace.add(sample)
  welcome.value = true
}
