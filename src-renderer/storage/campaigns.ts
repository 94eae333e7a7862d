import { CAMPAIGN_VERSION } from '@shared/campaign/campaign'
import { CAMPAIGN_HEADER, UNRECORDED_LINE, type CampaignFile } from '@shared/campaign/campaign-file'
import type { CampaignState, HistoryStep } from '@shared/campaign/difference'
import { sizeWith } from '@shared/campaign/size'
import { InputError } from '@shared/input-error'
import { readCampaignRows, removeCampaignRows, writeCampaignRows } from './campaign-rows'
import { database, keysUnder } from './database'
import { readEntriesAfter, writeEntries } from './entries'
import { releaseAllEntries } from './fight-entries'

export interface CampaignListing {
  readonly id: string
  readonly name: string
  readonly date: number
  readonly version: number
}

export async function listCampaigns(): Promise<CampaignListing[]> {
  const campaigns: (Omit<CampaignListing, 'version'> & { version?: number })[] = await database.campaigns.toArray()
  return campaigns
    .map(({ id, name, date, version = 1 }) => ({ id, name, date, version }))
    .sort((first, second) => first.name.localeCompare(second.name))
}

export const isCurrent = ({ version }: CampaignListing): boolean => version === CAMPAIGN_VERSION

export async function readCampaign(id: string): Promise<CampaignFile['campaign']> {
  const campaign = await readCampaignRows(id)
  if (!campaign) throw new InputError('That campaign is no longer stored')
  return campaign
}

/** Where a stored campaign stands among its backups. */
export interface Descent {
  readonly revision: number
  readonly line: string
}

export async function readDescent(id: string): Promise<Descent> {
  const { revision = 0, line = UNRECORDED_LINE } = (await database.revisions.get(id)) ?? {}
  return { revision, line }
}

export const newLine = (): string => crypto.randomUUID()

export async function setLine(id: string, line: string): Promise<void> {
  await database.revisions.update(id, { line })
}

/** A campaign and its whole log, as of one moment. */
export function readCampaignFile(id: string): Promise<CampaignFile> {
  return database.transaction('r', database.tables, async () => ({
    ...CAMPAIGN_HEADER,
    campaign: await readCampaign(id),
    log: await readEntriesAfter(id, 0),
  }))
}

/** Fails, changing nothing, if the id is taken. */
export function addCampaign(state: CampaignState, descent: Descent, steps: readonly HistoryStep[] = []): Promise<void> {
  const { campaign, log } = state
  const stamp = { campaignId: campaign.id, version: CAMPAIGN_VERSION }
  return database.transaction('rw', database.tables, async () => {
    if (await database.campaigns.get(campaign.id)) throw new Error(`The campaign ${campaign.id} is stored already`)
    await writeCampaignRows(campaign, [])
    await database.revisions.put({ ...stamp, ...descent, ...sizeWith(state) })
    await writeEntries(campaign.id, log)
    await database.steps.bulkAdd(steps.map((step) => ({ ...step, ...stamp })))
  })
}

export function removeCampaign(id: string): Promise<void> {
  const { headers, details, steps, revisions } = database
  return database.transaction('rw', database.tables, async () => {
    await removeCampaignRows(id)
    releaseAllEntries()
    await revisions.delete(id)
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
