import type { StoredCampaign } from '@shared/ipc/campaign-calls'
import { readCampaignFile, type CampaignListing } from './campaigns'

/** A campaign that will not open, as a file of its own version. */
export async function readAsStored({ id, name, version }: CampaignListing): Promise<StoredCampaign> {
  return { campaignId: id, name, file: { ...(await readCampaignFile(id)), version } }
}
