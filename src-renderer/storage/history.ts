// Every write to a stored campaign. Each is one transaction, which also stores the means to reverse it.
import { CAMPAIGN_VERSION, type Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/change'
import {
  changesNothing,
  differenceBetween,
  touchedIds,
  withDifferences,
  type CampaignState,
  type HistoryStep,
  type JournalLine,
  type Stack,
} from '@shared/campaign/difference'
import { checkRoom, sizeWith } from '@shared/campaign/size'
import { InputError } from '@shared/input-error'
import type { Collection } from 'dexie'
import { writeCampaignRows } from './campaign-rows'
import type { Descent } from './campaigns'
import { database, type RevisionRow, type StepRow } from './database'
import { readEntries, removeEntries, writeEntries } from './entries'
import { holdEntries } from './fight-entries'

const MOST_STEPS = 200

const stackOf = (campaignId: string, stack: Stack): Collection<StepRow, number> =>
  database.steps.where('[campaignId+stack]').equals([campaignId, stack])

export const topStep = (campaignId: string, stack: Stack): Promise<StepRow | undefined> =>
  stackOf(campaignId, stack).last()

/** If Chromium has emptied the database under us, writing on would bring the campaign back without its log. */
async function revisionOf(campaignId: string): Promise<RevisionRow> {
  const row = await database.revisions.get(campaignId)
  if (row) return row
  throw new InputError(
    'Nothing was saved: the database has lost this campaign. Start Skymarshal again to restore its backup.',
  )
}

/** Both states hold only the entries that may differ. With `mustFit`, a full campaign may refuse. */
async function write(before: CampaignState, after: CampaignState, { mustFit = false } = {}): Promise<JournalLine> {
  const { id } = after.campaign
  const stored = await revisionOf(id)
  const difference = differenceBetween(before, after)
  const revision = stored.revision + 1
  if (!changesNothing(difference)) {
    const size = sizeWith(after, stored, before.log)
    if (mustFit) checkRoom(stored, size)
    // An id can pass to an entry with no detail, which must not inherit the old one's.
    const touched = new Set(touchedIds(difference))
    const outdated = before.log.flatMap((entry) => (touched.has(entry.id) ? entry.id : []))
    if (outdated.length > 0) await removeEntries(id, outdated)
    await Promise.all([
      writeCampaignRows(after.campaign, difference.patches),
      database.revisions.put({ ...stored, ...size, revision }),
      writeEntries(id, difference.entries),
    ])
  }
  return { version: CAMPAIGN_VERSION, revision, ...difference }
}

const stateWith = async (campaign: Campaign, entryIds: readonly number[]): Promise<CampaignState> => ({
  campaign,
  log: await readEntries(campaign.id, [...new Set(entryIds)]),
})

async function pushStep(campaignId: string, step: HistoryStep): Promise<void> {
  const [, positions] = await Promise.all([
    database.steps.add({ ...step, campaignId, version: CAMPAIGN_VERSION }),
    stackOf(campaignId, step.stack).primaryKeys(),
  ])
  if (positions.length > MOST_STEPS) await database.steps.bulkDelete(positions.slice(0, -MOST_STEPS))
}

async function dropStep({ position }: StepRow): Promise<void> {
  if (position !== undefined) await database.steps.delete(position)
}

export interface Committed {
  /** It shares with the campaign before it whatever did not change, so that screens redraw less. */
  readonly campaign: Campaign
  readonly written: JournalLine
  /** False if the campaign is back where the step that it joined began, so that the step is gone. */
  readonly hasStep: boolean
}

/** Stores a change, unless it changes nothing. With `merge` it joins the last step, which then undoes both. */
export async function commit(current: Campaign, change: Change, merge: boolean): Promise<Committed | undefined> {
  const { id } = current
  const committed = await database.transaction('rw', database.tables, async () => {
    const joined = merge ? await topStep(id, 'undo') : undefined
    const before = await stateWith(current, [...touchedIds(change), ...(joined ? touchedIds(joined) : [])])
    const after = withDifferences({ ...before, campaign: change.campaign }, [{ ...change, patches: [] }])
    const written = await write(before, after, { mustFit: true })
    if (changesNothing(written)) return undefined

    // By way of the patches, so that what did not change is the same object on both sides, and is not compared again.
    const reached = withDifferences(before, [written])
    const reversal = differenceBetween(reached, withDifferences(before, joined ? [joined] : []))
    const hasStep = !changesNothing(reversal)
    await stackOf(id, 'redo').delete()
    if (joined) await dropStep(joined)
    if (hasStep) await pushStep(id, { ...reversal, stack: 'undo', label: (joined ?? change).label })
    return { campaign: reached.campaign, written, hasStep }
  })
  if (committed) holdEntries(id, committed.written.entries)
  return committed
}

/** Takes a step, which leads to `campaign`, off its stack, and leaves its reverse on the other. */
export function takeStep(current: Campaign, step: StepRow, campaign: Campaign): Promise<JournalLine> {
  return database.transaction('rw', database.tables, async () => {
    const before = await stateWith(current, touchedIds(step))
    const after = { campaign, log: [...step.entries] }
    const written = await write(before, after)
    await dropStep(step)
    const stack = step.stack === 'undo' ? 'redo' : 'undo'
    await pushStep(current.id, { ...differenceBetween(after, before), stack, label: step.label })
    return written
  })
}

/** Stores what a backup has and the database lacks, as one step that can be undone. */
export function recover(stored: CampaignState, backup: CampaignState, descent: Descent): Promise<void> {
  const { id } = stored.campaign
  return database.transaction('rw', database.tables, async () => {
    if (!changesNothing(await write(stored, backup))) {
      await stackOf(id, 'redo').delete()
      await pushStep(id, { ...differenceBetween(backup, stored), stack: 'undo', label: 'recovery from the backup' })
    }
    await database.revisions.update(id, descent)
  })
}

export type StepLabels = Partial<Record<Stack, string>>

export async function topLabels(campaignId: string): Promise<StepLabels> {
  const [undo, redo] = await Promise.all([topStep(campaignId, 'undo'), topStep(campaignId, 'redo')])
  return { undo: undo?.label, redo: redo?.label }
}
