import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignChanges } from '@shared/campaign/campaign-file'
import type { Change } from '@shared/campaign/change'
import { InputError } from '@shared/input-error'
import type { Collection } from 'dexie'
import { database, type Stack, type Step, type Write } from './database'
import { readEntries, removeEntries, writeEntries } from './entries'

const MOST_STEPS = 200

const stackOf = (campaignId: string, stack: Stack): Collection<Step, number> =>
  database.steps.where('[campaignId+stack]').equals([campaignId, stack])

/** Carries out a write, and gives the write that would reverse it. */
async function exchange(current: Campaign, { campaign, entries, removedEntries }: Write): Promise<Write> {
  // If Chromium has emptied the database under us, writing on would bring the campaign back without its log.
  const stored = await database.revisions.get(campaign.id)
  if (!stored) {
    throw new InputError(
      'Nothing was saved: the database has lost this campaign. Start Skymarshal again to restore its backup.',
    )
  }
  const written = entries.map(({ id }) => id)
  const replaced = await readEntries(campaign.id, [...written, ...removedEntries])
  const replacedById = new Map(replaced.map((entry) => [entry.id, entry]))
  await database.campaigns.put(campaign)
  await database.revisions.put({ ...stored, revision: stored.revision + 1 })
  await writeEntries(campaign.id, entries)
  await removeEntries(campaign.id, removedEntries)
  return { campaign: current, entries: replaced, removedEntries: written.filter((id) => !replacedById.has(id)) }
}

async function addUndoStep(reversal: Write, label: string): Promise<void> {
  const campaignId = reversal.campaign.id
  await stackOf(campaignId, 'redo').delete()
  await database.steps.add({ ...reversal, campaignId, stack: 'undo', label })
  await database.steps.bulkDelete((await stackOf(campaignId, 'undo').primaryKeys()).slice(0, -MOST_STEPS))
}

/** Stores a change, its log entries and the means to undo it, all or nothing. With `merge` it joins the last step. */
export function commit(current: Campaign, change: Change, merge: boolean): Promise<void> {
  const { label, campaign, entries = [], removedEntries = [] } = change
  const campaignId = campaign.id
  return database.transaction('rw', database.tables, async () => {
    const headers = await database.headers.bulkGet(entries.map(({ id }) => [campaignId, id]))
    const withNotes = entries.map((entry, index) => ({ ...entry, notes: entry.notes ?? headers[index]?.notes }))
    const reversal = await exchange(current, { campaign, entries: withNotes, removedEntries })
    if (!merge || reversal.removedEntries.length > 0) await addUndoStep(reversal, label)
  })
}

/** Stores what a backup has and the database lacks, as one step that can be undone. */
export function recover(current: Campaign, { campaign, written, removed, revision }: CampaignChanges): Promise<void> {
  return database.transaction('rw', database.tables, async () => {
    const reversal = await exchange(current, { campaign, entries: written, removedEntries: removed })
    await addUndoStep(reversal, 'recovery from the backup')
    await database.revisions.put({ campaignId: campaign.id, revision })
  })
}

/** Takes the top step of one stack and leaves its reversal on the other. */
export function travel(current: Campaign, from: Stack): Promise<Step | undefined> {
  return database.transaction('rw', database.tables, async () => {
    const step = await stackOf(current.id, from).last()
    if (step?.position === undefined) return undefined
    const reversal = await exchange(current, step)
    await database.steps.delete(step.position)
    await database.steps.add({
      ...reversal,
      campaignId: current.id,
      stack: from === 'undo' ? 'redo' : 'undo',
      label: step.label,
    })
    return step
  })
}

export type StepLabels = Partial<Record<Stack, string>>

export async function topLabels(campaignId: string): Promise<StepLabels> {
  const [undo, redo] = await Promise.all([stackOf(campaignId, 'undo').last(), stackOf(campaignId, 'redo').last()])
  return { undo: undo?.label, redo: redo?.label }
}
