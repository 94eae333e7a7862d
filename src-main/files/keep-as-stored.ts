import { join } from 'node:path'
import type { StoredCampaign } from '@shared/ipc/campaign-calls'
import { makeFolder } from './backup-folder'
import { saveFile } from './save-file'

/** For a campaign that will not open. Its name is not that of a backup, so nothing restores it or rotates it away. */
export async function keepAsStored(
  backupsFolder: string,
  { campaignId, file }: StoredCampaign,
  now: Date,
): Promise<void> {
  const folder = join(backupsFolder, campaignId)
  await makeFolder(folder)
  await saveFile(join(folder, `Deleted ${now.toISOString().replaceAll(':', '-')}.json`), JSON.stringify(file))
}
