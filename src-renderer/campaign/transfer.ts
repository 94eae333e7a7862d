import { call } from '../ipc/call'
import { readCampaignFile } from '../storage/campaigns'
import { workspace } from '../storage/workspace.svelte'
import { notify, notifySaved } from '../ui/notices.svelte'

export async function exportCampaign(): Promise<void> {
  await notifySaved(call('campaign.export', await readCampaignFile(workspace.campaign.id)))
}

export async function importCampaign(): Promise<void> {
  const file = await call('campaign.import', null)
  if (!file) return
  await workspace.add(file)
  notify(`Imported ${workspace.campaign.name}`)
}

export async function restoreBackup(campaignId: string, savedAt: number): Promise<void> {
  await workspace.add(await call('backup.read', { campaignId, savedAt }))
  notify(`Restored ${workspace.campaign.name}`)
}

export async function startSample(): Promise<void> {
  await workspace.add({ campaign: await call('campaign.sample', null), log: [] })
}
