import { CAMPAIGN_HEADER, type CampaignChanges, type CampaignFile } from '@shared/campaign/campaign-file'
import { InputError } from '@shared/input-error'
import { database, keysUnder } from './database'
import { readEntries, writeEntries } from './entries'

export interface CampaignListing {
  readonly id: string
  readonly name: string
  readonly date: number
}

export async function listCampaigns(): Promise<CampaignListing[]> {
  const campaigns = await database.campaigns.toArray()
  return campaigns
    .map(({ id, name, date }) => ({ id, name, date }))
    .sort((first, second) => first.name.localeCompare(second.name))
}

export async function readCampaign(id: string): Promise<CampaignFile['campaign']> {
  const campaign = await database.campaigns.get(id)
  if (!campaign) throw new InputError('That campaign is no longer stored')
  return campaign
}

/** A campaign and its whole log, as of one moment. */
export function readCampaignFile(id: string): Promise<CampaignFile> {
  return database.transaction('r', database.tables, async () => {
    const keys = await database.headers
      .where('[campaignId+id]')
      .between(...keysUnder(id))
      .primaryKeys()
    const log = await readEntries(
      id,
      keys.map(([, entryId]) => entryId),
    )
    return { ...CAMPAIGN_HEADER, campaign: await readCampaign(id), log }
  })
}

/** A campaign, and what has become of these entries of its log. */
export async function readChanges(id: string, entryIds: readonly number[]): Promise<CampaignChanges> {
  const [campaign, written] = await Promise.all([readCampaign(id), readEntries(id, entryIds)])
  return { campaign, written, removed: entryIds.filter((entryId) => !written.some((entry) => entry.id === entryId)) }
}

/** Fails, changing nothing, if the id is taken. */
export function addCampaign({ campaign, log }: Pick<CampaignFile, 'campaign' | 'log'>): Promise<void> {
  return database.transaction('rw', database.tables, async () => {
    await database.campaigns.add(campaign)
    await writeEntries(campaign.id, log)
  })
}

export function removeCampaign(id: string): Promise<void> {
  const { campaigns, headers, details, steps } = database
  return database.transaction('rw', database.tables, async () => {
    await campaigns.delete(id)
    await headers
      .where('[campaignId+id]')
      .between(...keysUnder(id))
      .delete()
    await details
      .where('[campaignId+id]')
      .between(...keysUnder(id))
      .delete()
    await steps
      .where('[campaignId+stack]')
      .between(...keysUnder(id))
      .delete()
  })
}
